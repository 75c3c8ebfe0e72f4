id: PTO-AVS-AGU-HL-SDI-UPR-FAULT-001
summary: HL.SDI.UPR leaves no effect when it faults
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
run: hl.sdi.upr a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xdace94fb227ecdf9, a1: 0x522, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdi.upr a0, [a1, 7], ->t
    expect: {fault: DataAlignment, address: 0x529}
  - name: off by 2
    given: {a0: 0x5be407a85bf1585e, a1: 0xa7e}
    run: hl.sdi.upr a0, [a1, -4], ->a2
    expect: {fault: DataAlignment, address: 0xa7a}
  - name: off by 4
    given: {a0: 0x4f5b31e1d31d70a6, a1: 0xaae}
    run: hl.sdi.upr a0, [a1, -2], ->a2
    expect: {fault: DataAlignment, address: 0xaac}
  - name: misaligned and out of reach
    given: {a0: 0xa382f8a048af6c09, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x30671bf82c8c87d0, a1: 0xffd}
    run: hl.sdi.upr a0, [a1, 3], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xe0c80e48813f2003, a1: 0xc08, ring: 11}
    run: hl.sdi.upr a0, [a1, -8], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x809672fb3dcc0393, a1: 0x8000007db}
    run: hl.sdi.upr a0, [a1, 13], ->a2
    expect: {fault: DataPage, address: 0x8000007e8}
  - name: the top of the address space
    given: {a0: 0xf421d04a2e96f905, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0xa4f, 30, 31], memory: {0xa58: db867f98b71405e2}}
    run: hl.sdi.upr t#1, [u#2, 9], ->a0
  - name: SrcR finds no u#2
    given: {t: [0x495d49010b282930, 25, 26, 27], u: [28], memory: {0xae0: b9bcf85fdc69f54c}}
    run: hl.sdi.upr t#1, [u#2, -3], ->a0
