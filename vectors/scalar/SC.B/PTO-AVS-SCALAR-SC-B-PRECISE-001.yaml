id: PTO-AVS-SCALAR-SC-B-PRECISE-001
summary: "SC.B: faults, missing entries"
instruction: SC.B
origin: avs fill, with the model's results
given: {a0: 0x23e9ed43e59992e6, a1: 0x7e2, a2: -91, x3: 0x7c0}
run: BSTART.SYS FALL; lr.b [x3], ->zero; ssrset s0, CORE_STATE; sc.b a0, [a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: In the reserved line, a bad address faults, and changes nothing but the reservation
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 7, a1: 0xc00, x3: 0xc00, s0: 2, memory: {0xc00: ff}}
  expect: {fault: DataPage, address: 0xc00, ring: 1}
  cases:
  - name: out of reach after a change of ring
  - name: the reservation ends
    given: {reservation: none}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x7e2: 0a}}
    run: lr.b [x3], ->zero; sc.b.aq t#1, [u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x7e2: 0a}}
    run: lr.b [x3], ->zero; sc.b.aq t#2, [a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x7e2: 0a}}
    run: lr.b [x3], ->zero; sc.b.aq t#3, [a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x7e2: 0a}}
    run: lr.b [x3], ->zero; sc.b.aq t#4, [a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x7e2: 0a}}
    run: lr.b [x3], ->zero; sc.b.aq u#1, [t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x7e2: 0a}}
    run: lr.b [x3], ->zero; sc.b.aq u#2, [a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x7e2: 0a}}
    run: lr.b [x3], ->zero; sc.b.aq u#3, [a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x7e2: 0a}}
    run: lr.b [x3], ->zero; sc.b.aq u#4, [a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x98aac8bf5da111ae, a1: 0x73e, x3: 0x700, u: [28, 29, 30, 31], memory: {0x73e: 72}}
    run: lr.b [x3], ->zero; sc.b.aqrlf u#1, [t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x98aac8bf5da111ae, a1: 0x73e, x3: 0x700, t: [24], memory: {0x73e: 72}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a0, [t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x98aac8bf5da111ae, a1: 0x73e, x3: 0x700, t: [24, 25], memory: {0x73e: 72}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a0, [t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x98aac8bf5da111ae, a1: 0x73e, x3: 0x700, t: [24, 25, 26], memory: {0x73e: 72}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a0, [t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x98aac8bf5da111ae, a1: 0x73e, x3: 0x700, t: [24, 25, 26, 27], memory: {0x73e: 72}}
    run: lr.b [x3], ->zero; sc.b.aqrlf t#1, [u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x98aac8bf5da111ae, a1: 0x73e, x3: 0x700, u: [28], memory: {0x73e: 72}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a0, [u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x98aac8bf5da111ae, a1: 0x73e, x3: 0x700, u: [28, 29], memory: {0x73e: 72}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a0, [u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x98aac8bf5da111ae, a1: 0x73e, x3: 0x700, u: [28, 29, 30], memory: {0x73e: 72}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a0, [u#4], ->a2
