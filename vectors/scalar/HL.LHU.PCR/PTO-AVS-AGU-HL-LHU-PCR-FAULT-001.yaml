id: PTO-AVS-AGU-HL-LHU-PCR-FAULT-001
summary: "HL.LHU.PCR: faults, reissue"
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lhu.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    run: hl.lhu.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {ring: 12, memory: {0xc00: eb7d}}
    run: hl.lhu.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x1000005c0}
    expect: {fault: DataPage, address: 0x1000009c0}
  - name: bit 63 set
    given: {tpc: 0x80000000000005c0}
    expect: {fault: DataPage, address: 0x80000000000009c0}
  - name: another high bit set
    given: {tpc: 0x8005c0}
    expect: {fault: DataPage, address: 0x8009c0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xa50, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0x6a8: 471a}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; hl.lhu.pcr [0x16a], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; hl.lhu.pcr [0x16a], ->a0
    expect: {tpc: 0x106, a0: 0x1a47}
