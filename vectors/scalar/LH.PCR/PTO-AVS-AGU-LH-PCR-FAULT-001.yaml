id: PTO-AVS-AGU-LH-PCR-FAULT-001
summary: "LH.PCR: faults, reissue"
instruction: LH.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lh.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    run: lh.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {ring: 14, memory: {0xc00: 8dfe}}
    run: lh.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x1000002f0}
    expect: {fault: DataPage, address: 0x1000006f0}
  - name: bit 63 set
    given: {tpc: 0x80000000000002f0}
    expect: {fault: DataPage, address: 0x80000000000006f0}
  - name: another high bit set
    given: {tpc: 0x20002f0}
    expect: {fault: DataPage, address: 0x20006f0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x980, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0x778: 3ba1}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; lh.pcr [0x19e], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; lh.pcr [0x19e], ->a0
    expect: {tpc: 0x104, a0: 0xffffffffffffa13b}
