id: PTO-AVS-AGU-LD-PCR-FAULT-001
summary: "LD.PCR: faults, reissue"
instruction: LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: ld.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 4
    breaks: access-aligned
    given: {memory: {0x524: d1a68f86d9534907}}
    run: ld.pcr [0x109], ->a0
    expect: {fault: DataAlignment, address: 0x524}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {tpc: 0xfffffffffffffbfc}
    expect: {fault: DataAlignment, address: 0xfffffffffffffffc}
  - name: past the end
    tags: [memory-bound]
    run: ld.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {ring: 2, memory: {0xc00: f14c874c6bd20a05}}
    run: ld.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {tpc: 0x100000120}
    expect: {fault: DataPage, address: 0x100000520}
  - name: bit 63 set
    tags: [memory-bound]
    given: {tpc: 0x8000000000000120}
    expect: {fault: DataPage, address: 0x8000000000000520}
  - name: the top of the address space
    tags: [memory-bound]
    given: {tpc: 0xfffffffffffffbf8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {tpc: 0x8000000000120}
    expect: {fault: DataPage, address: 0x8000000000520}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x748, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0x9b0: 57d8be7ed3d418aa}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; ld.pcr [0x22c], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; ld.pcr [0x22c], ->a0
    expect: {tpc: 0x104, a0: 0xaa18d4d37ebed857}
