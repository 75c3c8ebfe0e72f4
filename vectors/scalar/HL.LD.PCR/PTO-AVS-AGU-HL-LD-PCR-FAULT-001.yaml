id: PTO-AVS-AGU-HL-LD-PCR-FAULT-001
summary: "HL.LD.PCR: faults, reissue"
instruction: HL.LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.ld.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 4
    breaks: access-aligned
    given: {memory: {0x78c: 336db58db2d1fd46}}
    run: hl.ld.pcr [0x1a3], ->a0
    expect: {fault: DataAlignment, address: 0x78c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {tpc: 0xfffffffffffffbfc}
    expect: {fault: DataAlignment, address: 0xfffffffffffffffc}
  - name: past the end
    tags: [memory-bound]
    run: hl.ld.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {ring: 2, memory: {0xc00: 397a93e531b7f2fb}}
    run: hl.ld.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {tpc: 0x100000388}
    expect: {fault: DataPage, address: 0x100000788}
  - name: bit 63 set
    tags: [memory-bound]
    given: {tpc: 0x8000000000000388}
    expect: {fault: DataPage, address: 0x8000000000000788}
  - name: the top of the address space
    tags: [memory-bound]
    given: {tpc: 0xfffffffffffffbf8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {tpc: 0x400000000000388}
    expect: {fault: DataPage, address: 0x400000000000788}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x890, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0x868: 69bd1a4e62a03937}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; hl.ld.pcr [0x1da], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; hl.ld.pcr [0x1da], ->a0
    expect: {tpc: 0x106, a0: 0x3739a0624e1abd69}
