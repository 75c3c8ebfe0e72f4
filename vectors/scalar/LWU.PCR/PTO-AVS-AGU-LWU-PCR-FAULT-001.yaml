id: PTO-AVS-AGU-LWU-PCR-FAULT-001
summary: "LWU.PCR: faults, reissue"
instruction: LWU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lwu.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    run: lwu.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {ring: 2, memory: {0xc00: f958e2f8}}
    run: lwu.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x100000180}
    expect: {fault: DataPage, address: 0x100000580}
  - name: bit 63 set
    given: {tpc: 0x8000000000000180}
    expect: {fault: DataPage, address: 0x8000000000000580}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbfc}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    given: {tpc: 0x1000000000180}
    expect: {fault: DataPage, address: 0x1000000000580}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x818, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0x8e0: 297fc694}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; lwu.pcr [0x1f8], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; lwu.pcr [0x1f8], ->a0
    expect: {tpc: 0x104, a0: 0x94c67f29}
