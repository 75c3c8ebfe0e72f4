id: AVS-SCALAR-HL-SHI-UPO-RULES-001
summary: "HL.SHI.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
run: hl.shi.upo a0, [a1, 2], ->a2
expect: {a2: 0x6ec, memory: {0x6ea: 9824}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x3ceb1a343f36e25a, a1: 0xfffe, memory_size: 131072, memory: {0xfffe: 45ce}}
    expect: {a2: 0x10000, memory: {0xfffe: 5ae2}}
  - name: down across 64 KiB
    given: {a0: 0xfd0e2f0056feed9b, a1: 0x30000, memory_size: 262144, memory: {0x30000: b5e5}}
    run: hl.shi.upo a0, [a1, -2], ->a2
    expect: {a2: 0x2fffe, memory: {0x30000: 9bed}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x557b77b56dba2498, a1: 0x6ea, a2: -91, memory: {0x6ea: 2be9}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb9fddaca87321569, GLOBAL_PTR: 0xf4ba0933c20b50d5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6069488c519c3f32, ETEMP_ACR0: 0xee3bff2bb42c0189, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x61a], memory: {0x61a: bdc4}}
    run: "(hl.shi.upo t#1, [t#1, -2], ->t)*2"
    expect: {t: [0x616, 0x618, 0x61a], memory: {0x618: 18061a06}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x554], memory: {0x554: bf11}}
    run: hl.shi.upo t#4, [t#4, 5], ->t
    expect: {t: [0x559, 24, 25, 26], memory: {0x554: 5405}}
  - name: all from u#1
    given: {u: [0x914], memory: {0x914: eb19}}
    run: hl.shi.upo u#1, [u#1, 3], ->u
    expect: {u: [0x917, 0x914], memory: {0x914: 1409}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa44], memory: {0xa44: 6b5b}}
    run: hl.shi.upo u#4, [u#4, -8], ->u
    expect: {u: [0xa3c, 28, 29, 30], memory: {0xa44: 440a}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0xae8, memory: {0xae8: f5a9}}
    run: hl.shi.upo x3, [x3, -12], ->x3
    expect: {x3: 0xadc, memory: {0xae8: e80a}}
