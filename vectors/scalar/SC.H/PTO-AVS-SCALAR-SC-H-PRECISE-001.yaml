id: PTO-AVS-SCALAR-SC-H-PRECISE-001
summary: "SC.H: faults, missing entries"
instruction: SC.H
origin: avs fill, with the model's results
given: {a0: 0x8734f4e80b673e63, a1: 0x556, a2: -91, x3: 0x540}
run: BSTART.SYS FALL; lr.h [x3], ->zero; ssrset s0, CORE_STATE; sc.h a0, [a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: In the reserved line, a bad address faults, and changes nothing but the reservation
  breaks: access-in-memory
  given: {a0: 7, a1: 0xc00, x3: 0xc00}
  expect: {fault: DataPage, address: 0xc00, ring: 1}
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a1: 0x801, x3: 0x800, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x801: ffff}}
    run: lr.h [x3], ->zero; sc.h a0, [a1], ->t
    expect: {fault: DataAlignment, address: 0x801}
  - name: out of reach after a change of ring
    tags: [memory-bound]
    given: {s0: 2, memory: {0xc00: ffff}}
  - name: the reservation ends
    tags: [memory-bound]
    given: {s0: 2, reservation: none, memory: {0xc00: ffff}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x556: ccde}}
    run: lr.h [x3], ->zero; sc.h.aq t#1, [u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x556: ccde}}
    run: lr.h [x3], ->zero; sc.h.aq t#2, [a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x556: ccde}}
    run: lr.h [x3], ->zero; sc.h.aq t#3, [a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x556: ccde}}
    run: lr.h [x3], ->zero; sc.h.aq t#4, [a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x556: ccde}}
    run: lr.h [x3], ->zero; sc.h.aq u#1, [t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x556: ccde}}
    run: lr.h [x3], ->zero; sc.h.aq u#2, [a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x556: ccde}}
    run: lr.h [x3], ->zero; sc.h.aq u#3, [a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x556: ccde}}
    run: lr.h [x3], ->zero; sc.h.aq u#4, [a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0xad2441383d9e1953, a1: 0x77a, x3: 0x740, u: [28, 29, 30, 31], memory: {0x77a: 15de}}
    run: lr.h [x3], ->zero; sc.h u#1, [t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0xad2441383d9e1953, a1: 0x77a, x3: 0x740, t: [24], memory: {0x77a: 15de}}
    run: lr.h [x3], ->zero; sc.h a0, [t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0xad2441383d9e1953, a1: 0x77a, x3: 0x740, t: [24, 25], memory: {0x77a: 15de}}
    run: lr.h [x3], ->zero; sc.h a0, [t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0xad2441383d9e1953, a1: 0x77a, x3: 0x740, t: [24, 25, 26], memory: {0x77a: 15de}}
    run: lr.h [x3], ->zero; sc.h a0, [t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0xad2441383d9e1953, a1: 0x77a, x3: 0x740, t: [24, 25, 26, 27], memory: {0x77a: 15de}}
    run: lr.h [x3], ->zero; sc.h t#1, [u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0xad2441383d9e1953, a1: 0x77a, x3: 0x740, u: [28], memory: {0x77a: 15de}}
    run: lr.h [x3], ->zero; sc.h a0, [u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0xad2441383d9e1953, a1: 0x77a, x3: 0x740, u: [28, 29], memory: {0x77a: 15de}}
    run: lr.h [x3], ->zero; sc.h a0, [u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0xad2441383d9e1953, a1: 0x77a, x3: 0x740, u: [28, 29, 30], memory: {0x77a: 15de}}
    run: lr.h [x3], ->zero; sc.h a0, [u#4], ->a2
