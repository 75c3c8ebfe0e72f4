id: PTO-AVS-AGU-HL-LH-PCR-FAULT-001
summary: "HL.LH.PCR: faults, reissue"
instruction: HL.LH.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lh.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    run: hl.lh.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {ring: 12, memory: {0xc00: b505}}
    run: hl.lh.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x100000498}
    expect: {fault: DataPage, address: 0x100000898}
  - name: bit 63 set
    given: {tpc: 0x8000000000000498}
    expect: {fault: DataPage, address: 0x8000000000000898}
  - name: another high bit set
    given: {tpc: 0x20000000000498}
    expect: {fault: DataPage, address: 0x20000000000898}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x830, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0x8c8: 8f15}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; hl.lh.pcr [0x1f2], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; hl.lh.pcr [0x1f2], ->a0
    expect: {tpc: 0x106, a0: 0x158f}
