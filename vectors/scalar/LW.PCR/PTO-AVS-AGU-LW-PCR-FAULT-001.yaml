id: PTO-AVS-AGU-LW-PCR-FAULT-001
summary: "LW.PCR: faults, reissue"
instruction: LW.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lw.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    run: lw.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {ring: 7, memory: {0xc00: 371f83f4}}
    run: lw.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x1000003b8}
    expect: {fault: DataPage, address: 0x1000007b8}
  - name: bit 63 set
    given: {tpc: 0x80000000000003b8}
    expect: {fault: DataPage, address: 0x80000000000007b8}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbfc}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    given: {tpc: 0x400000000003b8}
    expect: {fault: DataPage, address: 0x400000000007b8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x6e8, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0xa10: ff199e93}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; lw.pcr [0x244], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; lw.pcr [0x244], ->a0
    expect: {tpc: 0x104, a0: 0xffffffff939e19ff}
