id: AVS-SCALAR-HL-SB-PO-RULES-001
summary: "HL.SB.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SB.PO
origin: avs fill, with the model's results
run: hl.sb.po a0, [a1, a2], ->a3
expect: {a3: 0x69d, memory: {0x6a4: 28}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x7ad727ff4a5fbbbd, a1: 0xffff, a2: 1, memory_size: 131072, memory: {0xffff: c3}}
    expect: {a3: 0x10000, memory: {0xffff: bd}}
  - name: down across 64 KiB
    given: {a0: 0x5a909d2d7cd4dabf, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x30000: db}}
    expect: {a3: 0x2ffff, memory: {0x30000: bf}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x42e8d9e0900f6828, a1: 0x6a4, a2: -7, a3: -91, memory: {0x6a4: 79}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1d91bc050581adcf, GLOBAL_PTR: 0x4376a0d72351505e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7ebed38e9de94772, ETEMP_ACR0: 0xb2718aa704bf137a, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa58], memory: {0xa58: 39}}
    run: hl.sb.po t#1, [t#1, t#1], ->t
    expect: {t: [0x14b0, 0xa58], memory: {0xa58: 58}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7f8], memory: {0x7f8: 5d}}
    run: hl.sb.po t#4, [t#4, t#4], ->t
    expect: {t: [0xff0, 24, 25, 26], memory: {0x7f8: f8}}
  - name: all from u#1
    given: {u: [0x9c8], memory: {0x9c8: 0b}}
    run: hl.sb.po u#1, [u#1, u#1], ->u
    expect: {u: [0x1390, 0x9c8], memory: {0x9c8: c8}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x630], memory: {0x630: 45}}
    run: hl.sb.po u#4, [u#4, u#4], ->u
    expect: {u: [0xc60, 28, 29, 30], memory: {0x630: 30}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: 10, x3: 0x6af, memory: {0x6af: 33}}
    run: hl.sb.po x3, [x3, a0], ->x3
    expect: {x3: 0x6b9, memory: {0x6af: af}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x821, x3: -5, memory: {0x821: cd}}
    run: hl.sb.po x3, [a0, x3], ->x3
    expect: {x3: 0x81c, memory: {0x821: fb}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x648, x3: 0x648, memory: {0x648: a7}}
    run: hl.sb.po a0, [x3, x3], ->x3
    expect: {x3: 0xc90, memory: {0x648: 48}}
