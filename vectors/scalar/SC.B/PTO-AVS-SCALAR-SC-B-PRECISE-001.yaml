id: PTO-AVS-SCALAR-SC-B-PRECISE-001
summary: SC.B writes no result when it faults
instruction: SC.B
origin: avs fill, with the model's results
cases:
- rule: In the reserved line, a bad address faults, and neither memory nor the destination changes
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: out of reach after a change of ring
    given: {a0: 0x779c382a4a1c9baa, a1: 0xc00, a2: -91, s0: 2, x3: 0xc00, memory: {0xc00: d6}}
    run: BSTART.SYS FALL; lr.b [x3], ->zero; ssrset s0, CORE_STATE; sc.b.aqf a0, [a1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {x3: 0x680, t: [24, 25, 26], u: [28, 0x6b6, 30, 31], memory: {0x6b6: d4}}
    run: lr.b [x3], ->zero; sc.b.rlf t#4, [u#2], ->a0
  - name: SrcR finds no u#4
    given: {x3: 0x7c0, t: [0x6a0915ef169b1f2d, 25, 26, 27], u: [28, 29, 30], memory: {0x7e0: 3a}}
    run: lr.b [x3], ->zero; sc.b.aq t#1, [u#4], ->a0
