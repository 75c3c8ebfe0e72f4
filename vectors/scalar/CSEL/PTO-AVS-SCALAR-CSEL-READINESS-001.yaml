id: PTO-AVS-SCALAR-CSEL-READINESS-001
instruction: CSEL
summary: A queue entry that is not available faults in any source field, selected or not, and nothing is written
origin: derived from the contract

# A fault leaves TPC at the instruction and all else as given.
given:
  a0: 1
  a1: 0x1111
  a2: 0x2222
  a3: 0xdead
  core_state: 0xa_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}
expect: {fault: IllegalInstruction}

cases:
  - name: T holds 0
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    breaks: queue-source-available
    given: {t: [], u: [0x81, 0x82, 0x83, 0x84]}
    cases:
      - {name: t#1 as SrcP, run: "csel t#1, a1, a2, ->a3"}
      - {name: t#1 as the selected SrcL, run: "csel a0, t#1, a2, ->a3"}
      - {name: t#1 as the unselected SrcL, run: "csel zero, t#1, a2, ->a3"}
      - {name: t#1 as the selected SrcR, run: "csel zero, a1, t#1, ->a3"}
      - {name: t#1 as the unselected SrcR, run: "csel a0, a1, t#1, ->a3"}
      - {name: t#2 as SrcP, run: "csel t#2, a1, a2, ->a3"}
      - {name: t#2 as the unselected SrcL, run: "csel zero, t#2, a2, ->a3"}
      - {name: t#2 as the unselected SrcR, run: "csel a0, a1, t#2, ->a3"}
      - {name: t#3 as SrcP, run: "csel t#3, a1, a2, ->a3"}
      - {name: t#3 as the unselected SrcL, run: "csel zero, t#3, a2, ->a3"}
      - {name: t#3 as the unselected SrcR, run: "csel a0, a1, t#3, ->a3"}
      - {name: t#4 as SrcP, run: "csel t#4, a1, a2, ->a3"}
      - {name: t#4 as the unselected SrcL, run: "csel zero, t#4, a2, ->a3"}
      - {name: t#4 as the unselected SrcR, run: "csel a0, a1, t#4, ->a3"}

  - name: T holds 1
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    given: {t: [0x71], u: [0x81, 0x82, 0x83, 0x84]}
    cases:
      - {name: t#1 is there as SrcP, run: "csel t#1, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: t#1 is there as SrcL, run: "csel a0, t#1, a2, ->a3", expect: {a3: 0x71}}
      - {name: t#1 is there as SrcR, run: "csel zero, a1, t#1, ->a3", expect: {a3: 0x71}}
      - {name: t#2 as SrcP, breaks: queue-source-available, run: "csel t#2, a1, a2, ->a3"}
      - {name: t#2 as the selected SrcL, breaks: queue-source-available, run: "csel a0, t#2, a2, ->a3"}
      - {name: t#2 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, t#2, a2, ->a3"}
      - {name: t#2 as the selected SrcR, breaks: queue-source-available, run: "csel zero, a1, t#2, ->a3"}
      - {name: t#2 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, t#2, ->a3"}
      - {name: t#3 as SrcP, breaks: queue-source-available, run: "csel t#3, a1, a2, ->a3"}
      - {name: t#3 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, t#3, a2, ->a3"}
      - {name: t#3 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, t#3, ->a3"}
      - {name: t#4 as SrcP, breaks: queue-source-available, run: "csel t#4, a1, a2, ->a3"}
      - {name: t#4 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, t#4, a2, ->a3"}
      - {name: t#4 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, t#4, ->a3"}

  - name: T holds 2
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    given: {t: [0x71, 0x72], u: [0x81, 0x82, 0x83, 0x84]}
    cases:
      - {name: t#2 is there as SrcP, run: "csel t#2, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: t#2 is there as SrcL, run: "csel a0, t#2, a2, ->a3", expect: {a3: 0x72}}
      - {name: t#2 is there as SrcR, run: "csel zero, a1, t#2, ->a3", expect: {a3: 0x72}}
      - {name: t#3 as SrcP, breaks: queue-source-available, run: "csel t#3, a1, a2, ->a3"}
      - {name: t#3 as the selected SrcL, breaks: queue-source-available, run: "csel a0, t#3, a2, ->a3"}
      - {name: t#3 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, t#3, a2, ->a3"}
      - {name: t#3 as the selected SrcR, breaks: queue-source-available, run: "csel zero, a1, t#3, ->a3"}
      - {name: t#3 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, t#3, ->a3"}
      - {name: t#4 as SrcP, breaks: queue-source-available, run: "csel t#4, a1, a2, ->a3"}
      - {name: t#4 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, t#4, a2, ->a3"}
      - {name: t#4 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, t#4, ->a3"}

  - name: T holds 3
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    given: {t: [0x71, 0x72, 0x73], u: [0x81, 0x82, 0x83, 0x84]}
    cases:
      - {name: t#3 is there as SrcP, run: "csel t#3, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: t#3 is there as SrcL, run: "csel a0, t#3, a2, ->a3", expect: {a3: 0x73}}
      - {name: t#3 is there as SrcR, run: "csel zero, a1, t#3, ->a3", expect: {a3: 0x73}}
      - {name: t#4 as SrcP, breaks: queue-source-available, run: "csel t#4, a1, a2, ->a3"}
      - {name: t#4 as the selected SrcL, breaks: queue-source-available, run: "csel a0, t#4, a2, ->a3"}
      - {name: t#4 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, t#4, a2, ->a3"}
      - {name: t#4 as the selected SrcR, breaks: queue-source-available, run: "csel zero, a1, t#4, ->a3"}
      - {name: t#4 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, t#4, ->a3"}

  - name: T holds 4
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    given: {t: [0x71, 0x72, 0x73, 0x74], u: [0x81, 0x82, 0x83, 0x84]}
    cases:
      - {name: t#4 is there as SrcP, run: "csel t#4, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: t#4 is there as SrcL, run: "csel a0, t#4, a2, ->a3", expect: {a3: 0x74}}
      - {name: t#4 is there as SrcR, run: "csel zero, a1, t#4, ->a3", expect: {a3: 0x74}}

  - name: U holds 0
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    breaks: queue-source-available
    given: {u: [], t: [0x71, 0x72, 0x73, 0x74]}
    cases:
      - {name: u#1 as SrcP, run: "csel u#1, a1, a2, ->a3"}
      - {name: u#1 as the selected SrcL, run: "csel a0, u#1, a2, ->a3"}
      - {name: u#1 as the unselected SrcL, run: "csel zero, u#1, a2, ->a3"}
      - {name: u#1 as the selected SrcR, run: "csel zero, a1, u#1, ->a3"}
      - {name: u#1 as the unselected SrcR, run: "csel a0, a1, u#1, ->a3"}
      - {name: u#2 as SrcP, run: "csel u#2, a1, a2, ->a3"}
      - {name: u#2 as the unselected SrcL, run: "csel zero, u#2, a2, ->a3"}
      - {name: u#2 as the unselected SrcR, run: "csel a0, a1, u#2, ->a3"}
      - {name: u#3 as SrcP, run: "csel u#3, a1, a2, ->a3"}
      - {name: u#3 as the unselected SrcL, run: "csel zero, u#3, a2, ->a3"}
      - {name: u#3 as the unselected SrcR, run: "csel a0, a1, u#3, ->a3"}
      - {name: u#4 as SrcP, run: "csel u#4, a1, a2, ->a3"}
      - {name: u#4 as the unselected SrcL, run: "csel zero, u#4, a2, ->a3"}
      - {name: u#4 as the unselected SrcR, run: "csel a0, a1, u#4, ->a3"}

  - name: U holds 1
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    given: {u: [0x81], t: [0x71, 0x72, 0x73, 0x74]}
    cases:
      - {name: u#1 is there as SrcP, run: "csel u#1, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: u#1 is there as SrcL, run: "csel a0, u#1, a2, ->a3", expect: {a3: 0x81}}
      - {name: u#1 is there as SrcR, run: "csel zero, a1, u#1, ->a3", expect: {a3: 0x81}}
      - {name: u#2 as SrcP, breaks: queue-source-available, run: "csel u#2, a1, a2, ->a3"}
      - {name: u#2 as the selected SrcL, breaks: queue-source-available, run: "csel a0, u#2, a2, ->a3"}
      - {name: u#2 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, u#2, a2, ->a3"}
      - {name: u#2 as the selected SrcR, breaks: queue-source-available, run: "csel zero, a1, u#2, ->a3"}
      - {name: u#2 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, u#2, ->a3"}
      - {name: u#3 as SrcP, breaks: queue-source-available, run: "csel u#3, a1, a2, ->a3"}
      - {name: u#3 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, u#3, a2, ->a3"}
      - {name: u#3 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, u#3, ->a3"}
      - {name: u#4 as SrcP, breaks: queue-source-available, run: "csel u#4, a1, a2, ->a3"}
      - {name: u#4 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, u#4, a2, ->a3"}
      - {name: u#4 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, u#4, ->a3"}

  - name: U holds 2
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    given: {u: [0x81, 0x82], t: [0x71, 0x72, 0x73, 0x74]}
    cases:
      - {name: u#2 is there as SrcP, run: "csel u#2, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: u#2 is there as SrcL, run: "csel a0, u#2, a2, ->a3", expect: {a3: 0x82}}
      - {name: u#2 is there as SrcR, run: "csel zero, a1, u#2, ->a3", expect: {a3: 0x82}}
      - {name: u#3 as SrcP, breaks: queue-source-available, run: "csel u#3, a1, a2, ->a3"}
      - {name: u#3 as the selected SrcL, breaks: queue-source-available, run: "csel a0, u#3, a2, ->a3"}
      - {name: u#3 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, u#3, a2, ->a3"}
      - {name: u#3 as the selected SrcR, breaks: queue-source-available, run: "csel zero, a1, u#3, ->a3"}
      - {name: u#3 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, u#3, ->a3"}
      - {name: u#4 as SrcP, breaks: queue-source-available, run: "csel u#4, a1, a2, ->a3"}
      - {name: u#4 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, u#4, a2, ->a3"}
      - {name: u#4 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, u#4, ->a3"}

  - name: U holds 3
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    given: {u: [0x81, 0x82, 0x83], t: [0x71, 0x72, 0x73, 0x74]}
    cases:
      - {name: u#3 is there as SrcP, run: "csel u#3, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: u#3 is there as SrcL, run: "csel a0, u#3, a2, ->a3", expect: {a3: 0x83}}
      - {name: u#3 is there as SrcR, run: "csel zero, a1, u#3, ->a3", expect: {a3: 0x83}}
      - {name: u#4 as SrcP, breaks: queue-source-available, run: "csel u#4, a1, a2, ->a3"}
      - {name: u#4 as the selected SrcL, breaks: queue-source-available, run: "csel a0, u#4, a2, ->a3"}
      - {name: u#4 as the unselected SrcL, breaks: queue-source-available, run: "csel zero, u#4, a2, ->a3"}
      - {name: u#4 as the selected SrcR, breaks: queue-source-available, run: "csel zero, a1, u#4, ->a3"}
      - {name: u#4 as the unselected SrcR, breaks: queue-source-available, run: "csel a0, a1, u#4, ->a3"}

  - name: U holds 4
    rule: An entry can be read if the queue holds it. Naming an older one faults, whatever the predicate selects.
    given: {u: [0x81, 0x82, 0x83, 0x84], t: [0x71, 0x72, 0x73, 0x74]}
    cases:
      - {name: u#4 is there as SrcP, run: "csel u#4, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: u#4 is there as SrcL, run: "csel a0, u#4, a2, ->a3", expect: {a3: 0x84}}
      - {name: u#4 is there as SrcR, run: "csel zero, a1, u#4, ->a3", expect: {a3: 0x84}}

  - name: destination
    rule: The fault comes before any write or push, and a discarded result does not excuse it.
    breaks: queue-source-available
    given: {t: [0x71], u: [0x81]}
    cases:
      - {name: "SrcP, to t", run: "csel t#2, a1, a2, ->t"}
      - {name: "SrcL, to t", run: "csel zero, u#2, a2, ->t"}
      - {name: "SrcR, to t", run: "csel a0, a1, t#2, ->t"}
      - {name: "SrcP, to u", run: "csel t#2, a1, a2, ->u"}
      - {name: "SrcL, to u", run: "csel zero, u#2, a2, ->u"}
      - {name: "SrcR, to u", run: "csel a0, a1, t#2, ->u"}
      - {name: "SrcP, to zero", run: "csel t#2, a1, a2, ->zero"}
      - {name: "SrcL, to zero", run: "csel zero, u#2, a2, ->zero"}
      - {name: "SrcR, to zero", run: "csel a0, a1, t#2, ->zero"}
      - {name: "SrcP, to discard24", run: "csel t#2, a1, a2, ->discard24"}
      - {name: "SrcL, to discard24", run: "csel zero, u#2, a2, ->discard24"}
      - {name: "SrcR, to discard24", run: "csel a0, a1, t#2, ->discard24"}
      - {name: "SrcP, to discard29", run: "csel t#2, a1, a2, ->discard29"}
      - {name: "SrcL, to discard29", run: "csel zero, u#2, a2, ->discard29"}
      - {name: "SrcR, to discard29", run: "csel a0, a1, t#2, ->discard29"}

  - name: no excuse
    rule: All three sources are read, even where the result could be had without one.
    breaks: queue-source-available
    given: {t: [0x71], u: [0x81]}
    cases:
      - {name: a selected SrcR with modifier 01, run: "csel zero, a1, u#2.alias1, ->a3"}
      - {name: an unselected SrcR with modifier 01, run: "csel a0, a1, u#2.alias1, ->a3"}
      - {name: a selected SrcR with modifier 10, run: "csel zero, a1, u#2.alias2, ->a3"}
      - {name: an unselected SrcR with modifier 10, run: "csel a0, a1, u#2.alias2, ->a3"}
      - {name: a selected SrcR with modifier 11, run: "csel zero, a1, u#2.neg, ->a3"}
      - {name: an unselected SrcR with modifier 11, run: "csel a0, a1, u#2.neg, ->a3"}
      - {name: SrcL and SrcR are one register, run: "csel t#2, a1, a1, ->a3"}
      - {name: a zero predicate in a GPR, run: "csel a4, t#2, a2, ->a3"}
      - {name: "SrcP, beside two available entries", run: "csel u#2, t#1, u#1, ->a3"}
      - {name: "SrcL, beside two available entries", run: "csel t#1, u#2, u#1, ->a3"}
      - {name: "SrcR, beside two available entries", run: "csel t#1, u#1, t#2, ->a3"}
      - {name: no source is available, run: "csel t#2, u#2, t#3, ->a3"}

  - name: available
    rule: Only the entries that the source fields name have to be there, and a zero is an entry like any other.
    cases:
      - {name: both queues empty, run: "csel a0, a1, a2, ->a3", expect: {a3: 0x1111}}
      - {name: T is read while U is empty, given: {t: [0x71]}, run: "csel a0, t#1, a2, ->a3", expect: {a3: 0x71}}
      - {name: U is read while T is empty, given: {u: [0x81]}, run: "csel a0, u#1, a2, ->a3", expect: {a3: 0x81}}
      - {name: entries of zero, given: {t: [0], u: [0, 0]}, run: "csel t#1, u#1, u#2, ->a3", expect: {a3: 0}}
      - {name: RegDst 24 is not a source, run: "csel a0, a1, a2, ->discard24", expect: {}}
      - {name: RegDst 25 is not a source, run: "csel a0, a1, a2, ->discard25", expect: {}}
      - {name: RegDst 26 is not a source, run: "csel a0, a1, a2, ->discard26", expect: {}}
      - {name: RegDst 27 is not a source, run: "csel a0, a1, a2, ->discard27", expect: {}}
      - {name: RegDst 28 is not a source, run: "csel a0, a1, a2, ->discard28", expect: {}}
      - {name: RegDst 29 is not a source, run: "csel a0, a1, a2, ->discard29", expect: {}}

  - name: after an earlier instruction
    rule: A push makes one more entry of its own queue available, and a later fault does not undo it.
    breaks: queue-source-available
    cases:
      - name: one push to T gives no t#2
        run: csel a0, a1, a2, ->t; csel a0, t#2, a2, ->a3
        expect: {fault: IllegalInstruction, t: [0x1111]}
      - name: a push to T gives no u#1
        run: csel a0, a1, a2, ->t; csel a0, u#1, a2, ->a3
        expect: {fault: IllegalInstruction, t: [0x1111]}
      - name: one push to U gives no u#2
        run: csel a0, a1, a2, ->u; csel a0, u#2, a2, ->a3
        expect: {fault: IllegalInstruction, u: [0x1111]}
      - name: a push to U gives no t#1
        run: csel a0, a1, a2, ->u; csel a0, t#1, a2, ->a3
        expect: {fault: IllegalInstruction, u: [0x1111]}
      - {name: a discard gives no entry, run: "csel a0, a1, a2, ->discard24; csel a0, t#1, a2, ->a3"}

  - name: the trap
    rule: The fault is taken at the instruction, and no later one runs.
    breaks: queue-source-available
    cases:
      - name: nothing runs after it
        run: csel t#1, a1, a2, ->a3; csel a0, a1, a2, ->a4
        expect: {fault: IllegalInstruction, retired: 0}
      - name: its address
        given: {tpc: 0x246}
        run: csel u#1, a1, a2, ->a3
        expect: {fault: IllegalInstruction, address: 0x246, tpc: 0x246}

  - name: an unavailable source, among system registers and a reservation
    rule: CSEL leaves the system registers and the reservation as they were.
    breaks: queue-source-available
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: csel a0, a1, t#1, ->a3
    expect: {fault: IllegalInstruction}
