id: PTO-AVS-SCALAR-CSEL-ALIASES-001
instruction: CSEL
summary: CSEL reads its sources before it writes, so operands may overlap, and three modifier codes mean the same
origin: derived from the contract

given:
  a0: 0xa0
  a1: 0xa1
  a2: 0xa2
  a3: 0xdead
  t: [0x71, 0x72, 0x73, 0x74]
  u: [0x81, 0x82, 0x83, 0x84]
  core_state: 0x1f_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}

cases:
  - name: destination is a source
    rule: All three sources are read before the destination is written.
    cases:
      - {name: SrcP when true, run: "csel a0, a1, a2, ->a0", expect: {a0: 0xa1}}
      - {name: SrcP when false, given: {a0: 0}, run: "csel a0, a1, a2, ->a0", expect: {a0: 0xa2}}
      - {name: "SrcP, which a zero SrcL clears", run: "csel a0, zero, a2, ->a0", expect: {a0: 0}}
      - {name: "SrcP, which a zero SrcR would clear", run: "csel a0, a1, zero, ->a0", expect: {a0: 0xa1}}
      - {name: SrcL when true, run: "csel a0, a1, a2, ->a1", expect: {a1: 0xa1}}
      - {name: SrcL when false, run: "csel zero, a1, a2, ->a1", expect: {a1: 0xa2}}
      - {name: SrcR when true, run: "csel a0, a1, a2, ->a2", expect: {a2: 0xa1}}
      - {name: SrcR when false, run: "csel zero, a1, a2, ->a2", expect: {a2: 0xa2}}
      - {name: "SrcL when true, beside a negated SrcR", run: "csel a0, a1, a2.neg, ->a1", expect: {a1: 0xa1}}
      - {name: "SrcR, negated once", run: "csel zero, a1, a2.neg, ->a2", expect: {a2: -0xa2}}
      - {name: "SrcL and SrcR, negated once", run: "csel zero, a2, a2.neg, ->a2", expect: {a2: -0xa2}}
      - {name: all three, run: "csel a0, a0, a0.neg, ->a0", expect: {a0: 0xa0}}

  - name: sources are one register
    rule: Each field reads the register for itself, and only the copy in SrcR is modified.
    cases:
      - {name: SrcP and SrcL, run: "csel a0, a0, a2, ->a3", expect: {a3: 0xa0}}
      - {name: SrcP and SrcL when zero, given: {a0: 0}, run: "csel a0, a0, a2, ->a3", expect: {a3: 0xa2}}
      - {name: SrcP and SrcR, run: "csel a0, a1, a0, ->a3", expect: {a3: 0xa1}}
      - {name: SrcP and SrcR when zero, given: {a0: 0}, run: "csel a0, a1, a0.neg, ->a3", expect: {a3: 0}}
      - {name: SrcL and SrcR when true, run: "csel a0, a1, a1.neg, ->a3", expect: {a3: 0xa1}}
      - {name: SrcL and SrcR when false, run: "csel zero, a1, a1.neg, ->a3", expect: {a3: -0xa1}}
      - {name: t#1 three times, run: "csel t#1, t#1, t#1.neg, ->a3", expect: {a3: 0x71}}
      - {name: u#4 twice, run: "csel zero, u#4, u#4.neg, ->a3", expect: {a3: -0x84}}

  - name: reading the queue that is pushed
    rule: A source names the entry that stood there before the push, and reading it removes nothing.
    cases:
      - {name: t#1 as SrcL, run: "csel a0, t#1, a2, ->t", expect: {t: [0x71, 0x71, 0x72, 0x73]}}
      - {name: t#2 as SrcL, run: "csel a0, t#2, a2, ->t", expect: {t: [0x72, 0x71, 0x72, 0x73]}}
      - {name: t#3 as SrcL, run: "csel a0, t#3, a2, ->t", expect: {t: [0x73, 0x71, 0x72, 0x73]}}
      - {name: t#4 as SrcL, run: "csel a0, t#4, a2, ->t", expect: {t: [0x74, 0x71, 0x72, 0x73]}}
      - {name: t#1 as SrcR, run: "csel zero, a1, t#1, ->t", expect: {t: [0x71, 0x71, 0x72, 0x73]}}
      - {name: t#2 as SrcR, run: "csel zero, a1, t#2, ->t", expect: {t: [0x72, 0x71, 0x72, 0x73]}}
      - {name: t#3 as SrcR, run: "csel zero, a1, t#3, ->t", expect: {t: [0x73, 0x71, 0x72, 0x73]}}
      - {name: t#4 as SrcR, run: "csel zero, a1, t#4, ->t", expect: {t: [0x74, 0x71, 0x72, 0x73]}}
      - {name: t#1 as SrcP, given: {t: [0, 2]}, run: "csel t#1, a1, a2, ->t", expect: {t: [0xa2, 0, 2]}}
      - {name: t#4 as SrcP, given: {t: [1, 2, 3, 0]}, run: "csel t#4, a1, a2, ->t", expect: {t: [0xa2, 1, 2, 3]}}
      - {name: three entries of T, run: "csel t#1, t#2, t#3, ->t", expect: {t: [0x72, 0x71, 0x72, 0x73]}}
      - {name: u#1 as SrcL, run: "csel a0, u#1, a2, ->u", expect: {u: [0x81, 0x81, 0x82, 0x83]}}
      - {name: u#2 as SrcL, run: "csel a0, u#2, a2, ->u", expect: {u: [0x82, 0x81, 0x82, 0x83]}}
      - {name: u#3 as SrcL, run: "csel a0, u#3, a2, ->u", expect: {u: [0x83, 0x81, 0x82, 0x83]}}
      - {name: u#4 as SrcL, run: "csel a0, u#4, a2, ->u", expect: {u: [0x84, 0x81, 0x82, 0x83]}}
      - {name: u#1 as SrcR, run: "csel zero, a1, u#1, ->u", expect: {u: [0x81, 0x81, 0x82, 0x83]}}
      - {name: u#2 as SrcR, run: "csel zero, a1, u#2, ->u", expect: {u: [0x82, 0x81, 0x82, 0x83]}}
      - {name: u#3 as SrcR, run: "csel zero, a1, u#3, ->u", expect: {u: [0x83, 0x81, 0x82, 0x83]}}
      - {name: u#4 as SrcR, run: "csel zero, a1, u#4, ->u", expect: {u: [0x84, 0x81, 0x82, 0x83]}}
      - {name: u#1 as SrcP, given: {u: [0, 2]}, run: "csel u#1, a1, a2, ->u", expect: {u: [0xa2, 0, 2]}}
      - {name: u#4 as SrcP, given: {u: [1, 2, 3, 0]}, run: "csel u#4, a1, a2, ->u", expect: {u: [0xa2, 1, 2, 3]}}
      - {name: three entries of U, run: "csel u#1, u#2, u#3, ->u", expect: {u: [0x82, 0x81, 0x82, 0x83]}}
      - {name: from T to U, run: "csel u#1, t#2, u#3, ->u", expect: {u: [0x72, 0x81, 0x82, 0x83]}}
      - {name: from U to T, run: "csel t#1, u#2, t#3, ->t", expect: {t: [0x82, 0x71, 0x72, 0x73]}}

  - name: modifier aliases
    rule: Modifier codes 00, 01 and 10 are one instruction, with a queue source as with a GPR.
    given: {t: [0], u: [0x81, 0x1234_5678_9abc_def0]}
    cases:
      - {name: code 00 to a GPR, run: "csel t#1, u#1, u#2, ->a3", expect: {a3: 0x1234_5678_9abc_def0}}
      - {name: code 00 to T, run: "csel t#1, u#1, u#2, ->t", expect: {t: [0x1234_5678_9abc_def0, 0]}}
      - {name: code 01 to a GPR, run: "csel t#1, u#1, u#2.alias1, ->a3", expect: {a3: 0x1234_5678_9abc_def0}}
      - {name: code 01 to T, run: "csel t#1, u#1, u#2.alias1, ->t", expect: {t: [0x1234_5678_9abc_def0, 0]}}
      - {name: code 10 to a GPR, run: "csel t#1, u#1, u#2.alias2, ->a3", expect: {a3: 0x1234_5678_9abc_def0}}
      - {name: code 10 to T, run: "csel t#1, u#1, u#2.alias2, ->t", expect: {t: [0x1234_5678_9abc_def0, 0]}}

  - name: push
    rule: A push makes the result the newest entry and ages the others. A full queue loses its oldest.
    cases:
      - {name: T holds 0, given: {t: []}, run: "csel a0, a1, a2, ->t", expect: {t: [0xa1]}}
      - {name: T holds 1, given: {t: [1]}, run: "csel a0, a1, a2, ->t", expect: {t: [0xa1, 1]}}
      - {name: T holds 2, given: {t: [1, 2]}, run: "csel a0, a1, a2, ->t", expect: {t: [0xa1, 1, 2]}}
      - {name: T holds 3, given: {t: [1, 2, 3]}, run: "csel a0, a1, a2, ->t", expect: {t: [0xa1, 1, 2, 3]}}
      - {name: T holds 4, given: {t: [1, 2, 3, 4]}, run: "csel a0, a1, a2, ->t", expect: {t: [0xa1, 1, 2, 3]}}
      - {name: a zero to T, given: {t: [1]}, run: "csel a0, zero, a2, ->t", expect: {t: [0, 1]}}
      - {name: a repeated value to T, given: {t: [1]}, run: "csel a0, t#1, a2, ->t", expect: {t: [1, 1]}}
      - {name: U holds 0, given: {u: []}, run: "csel a0, a1, a2, ->u", expect: {u: [0xa1]}}
      - {name: U holds 1, given: {u: [1]}, run: "csel a0, a1, a2, ->u", expect: {u: [0xa1, 1]}}
      - {name: U holds 2, given: {u: [1, 2]}, run: "csel a0, a1, a2, ->u", expect: {u: [0xa1, 1, 2]}}
      - {name: U holds 3, given: {u: [1, 2, 3]}, run: "csel a0, a1, a2, ->u", expect: {u: [0xa1, 1, 2, 3]}}
      - {name: U holds 4, given: {u: [1, 2, 3, 4]}, run: "csel a0, a1, a2, ->u", expect: {u: [0xa1, 1, 2, 3]}}
      - {name: a zero to U, given: {u: [1]}, run: "csel a0, zero, a2, ->u", expect: {u: [0, 1]}}
      - {name: a repeated value to U, given: {u: [1]}, run: "csel a0, u#1, a2, ->u", expect: {u: [1, 1]}}

  - name: the next instruction
    rule: A result is visible to the very next instruction, in every source field.
    given: {t: [0x71], u: [0x81]}
    cases:
      - name: t#1 as SrcP
        run: csel a0, zero, a2, ->t; csel t#1, a1, a2, ->a3
        expect: {t: [0, 0x71], a3: 0xa2}
      - name: t#1 as SrcL
        run: csel a0, a1, a2, ->t; csel a0, t#1, a2, ->a3
        expect: {t: [0xa1, 0x71], a3: 0xa1}
      - name: t#1 as SrcR
        run: csel a0, a1, a2, ->t; csel zero, a2, t#1.neg, ->a3
        expect: {t: [0xa1, 0x71], a3: -0xa1}
      - name: the former t#1 is t#2
        run: csel a0, a1, a2, ->t; csel a0, t#2, a2, ->a3
        expect: {t: [0xa1, 0x71], a3: 0x71}
      - name: the first entry of T
        given: {t: []}
        run: csel a0, a1, a2, ->t; csel a0, t#1, a2, ->a3
        expect: {t: [0xa1], a3: 0xa1}
      - name: t#1 twice over
        run: csel a0, t#1, a2, ->a3; csel a0, t#1, a2, ->a4
        expect: {a3: 0x71, a4: 0x71}
      - name: five pushes to T
        run:
          - csel a0, a0, zero, ->t
          - csel a0, a1, zero, ->t
          - csel a0, a2, zero, ->t
          - csel zero, a0, t#2.neg, ->t
          - csel zero, a0, t#4.neg, ->t
          - csel a0, t#4, zero, ->a3
        expect: {t: [-0xa0, -0xa1, 0xa2, 0xa1], a3: 0xa1}
      - name: u#1 as SrcP
        run: csel a0, zero, a2, ->u; csel u#1, a1, a2, ->a3
        expect: {u: [0, 0x81], a3: 0xa2}
      - name: u#1 as SrcL
        run: csel a0, a1, a2, ->u; csel a0, u#1, a2, ->a3
        expect: {u: [0xa1, 0x81], a3: 0xa1}
      - name: u#1 as SrcR
        run: csel a0, a1, a2, ->u; csel zero, a2, u#1.neg, ->a3
        expect: {u: [0xa1, 0x81], a3: -0xa1}
      - name: the former u#1 is u#2
        run: csel a0, a1, a2, ->u; csel a0, u#2, a2, ->a3
        expect: {u: [0xa1, 0x81], a3: 0x81}
      - name: the first entry of U
        given: {u: []}
        run: csel a0, a1, a2, ->u; csel a0, u#1, a2, ->a3
        expect: {u: [0xa1], a3: 0xa1}
      - name: u#1 twice over
        run: csel a0, u#1, a2, ->a3; csel a0, u#1, a2, ->a4
        expect: {a3: 0x81, a4: 0x81}
      - name: five pushes to U
        run:
          - csel a0, a0, zero, ->u
          - csel a0, a1, zero, ->u
          - csel a0, a2, zero, ->u
          - csel zero, a0, u#2.neg, ->u
          - csel zero, a0, u#4.neg, ->u
          - csel a0, u#4, zero, ->a3
        expect: {u: [-0xa0, -0xa1, 0xa2, 0xa1], a3: 0xa1}
      - name: a GPR as SrcP
        run: csel a0, zero, a2, ->a0; csel a0, a1, a2, ->a3
        expect: {a0: 0, a3: 0xa2}
      - name: a GPR as SrcL
        run: csel a0, a1, a2, ->a4; csel a0, a4, a2, ->a3
        expect: {a4: 0xa1, a3: 0xa1}
      - name: a GPR as SrcR
        run: csel a0, a1, a2, ->a4; csel zero, a2, a4, ->a3
        expect: {a4: 0xa1, a3: 0xa1}

  - name: after a discard
    rule: A discarded result cannot be read back, through the zero register or a queue.
    cases:
      - name: zero as SrcP
        run: csel a0, a1, a2, ->zero; csel zero, a1, a2, ->a3
        expect: {a3: 0xa2}
      - name: zero as SrcL
        run: csel a0, a1, a2, ->zero; csel a0, zero, a2, ->a3
        expect: {a3: 0}
      - name: zero as SrcR
        run: csel a0, a1, a2, ->zero; csel zero, a1, zero, ->a3
        expect: {a3: 0}
      - name: code 24
        run: csel a0, a1, a2, ->discard24; csel a0, t#1, a2, ->a3
        expect: {a3: 0x71}
      - name: code 25
        run: csel a0, a1, a2, ->discard25; csel a0, t#2, a2, ->a3
        expect: {a3: 0x72}
      - name: code 26
        run: csel a0, a1, a2, ->discard26; csel a0, t#3, a2, ->a3
        expect: {a3: 0x73}
      - name: code 27
        run: csel a0, a1, a2, ->discard27; csel a0, t#4, a2, ->a3
        expect: {a3: 0x74}
      - name: code 28
        run: csel a0, a1, a2, ->discard28; csel a0, u#1, a2, ->a3
        expect: {a3: 0x81}
      - name: code 29
        run: csel a0, a1, a2, ->discard29; csel a0, u#2, a2, ->a3
        expect: {a3: 0x82}

  - name: one register throughout, among system registers and a reservation
    rule: CSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: csel zero, a2, a2.neg, ->a2
    expect: {a2: -0xa2}
