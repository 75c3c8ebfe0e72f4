id: PTO-AVS-SCALAR-SC-W-PRECISE-001
summary: SC.W writes no result when it faults
instruction: SC.W
origin: avs fill, with the model's results
cases:
- rule: In the reserved line, a bad address faults, and neither memory nor the destination changes
  breaks: access-aligned
  given: {a2: -91, x3: 0x800}
  cases:
  - name: off by 1
    given: {a0: 0xeb1a35b6f97bfd6b, a1: 0x801, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x801: d69412f9}}
    run: lr.w [x3], ->zero; sc.w.aqrl a0, [a1], ->t
    expect: {fault: DataAlignment, address: 0x801}
  - name: off by 2
    given: {a0: 0xf99991b65af08234, a1: 0x802, memory: {0x802: 9d5bbe36}}
    run: lr.w [x3], ->zero; sc.w.aqf a0, [a1], ->a2
    expect: {fault: DataAlignment, address: 0x802}
- rule: In the reserved line, a bad address faults, and neither memory nor the destination changes
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: out of reach after a change of ring
    given: {a0: 0x133d93d76b36ced4, a1: 0xc00, a2: -91, s0: 2, x3: 0xc00, memory: {0xc00: 218e9455}}
    run: BSTART.SYS FALL; lr.w [x3], ->zero; ssrset s0, CORE_STATE; sc.w.aqrlf a0, [a1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {x3: 0x500, t: [24, 25], u: [28, 0x524, 30, 31], memory: {0x524: 110310f5}}
    run: lr.w [x3], ->zero; sc.w.rlf t#3, [u#2], ->a0
  - name: SrcR finds no u#3
    given: {x3: 0x480, t: [0x49b091e41317d5ab, 25, 26, 27], u: [28, 29], memory: {0x4b0: 23ec1a11}}
    run: lr.w [x3], ->zero; sc.w.rlf t#1, [u#3], ->a0
