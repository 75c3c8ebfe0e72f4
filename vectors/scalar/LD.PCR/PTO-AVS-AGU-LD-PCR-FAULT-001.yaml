id: PTO-AVS-AGU-LD-PCR-FAULT-001
summary: LD.PCR leaves no effect when it faults
instruction: LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: ld.pcr [0x100], ->a0
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 4
    run: ld.pcr [0x26d], ->a0
    expect: {fault: DataAlignment, address: 0xab4}
  - name: misaligned and out of reach
    given: {tpc: 0xfffffffffffffbfc}
    expect: {fault: DataAlignment, address: 0xfffffffffffffffc}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    run: ld.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {ring: 2}
    run: ld.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x400000250}
    expect: {fault: DataPage, address: 0x400000650}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbf8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
