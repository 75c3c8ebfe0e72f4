id: AVS-SCALAR-SD-SMIN-RULES-001
summary: "SD.SMIN: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.SMIN
origin: avs fill, with the model's results
run: sd.smin [a0], a1
expect: {memory: {0xa60: 1cf31d073cebf149}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x49daebcf165274ad, memory_size: 131072, memory: {0x10000: acaf67c60b7cd56e}}
    run: sd.smin.rlf [a0], a1
    expect: {memory: {0x10000: ad745216cfebda49}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x4ff3408e20fafa8c, memory_size: 262144, memory: {0x2fff8: a370a4c25a55fb63}}
    run: sd.smin.f [a0], a1
    expect: {memory: {0x2fff8: 8cfafa208e40f34f}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa60, a1: 0x49f1eb3c071df31c, memory: {0xa60: 9b95f7e5f39b5466}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6fab34946f06473f, GLOBAL_PTR: 0x698972c9eaacdd51}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x576ea97a611ed695, ETEMP_ACR0: 0xedf9614cedd412f7, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x688], memory: {0x688: 416b7bbd1a0ecf6a}}
    run: sd.smin.rl [t#1], t#1
    expect: {memory: {0x688: 8806000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x790], memory: {0x790: 9a8e21aa43fcca7b}}
    run: sd.smin [t#4], t#4
    expect: {memory: {0x790: 9007000000000000}}
  - name: all from u#1
    given: {u: [0x598], memory: {0x598: 358fa6104ce41c53}}
    run: sd.smin.f [u#1], u#1
    expect: {memory: {0x598: 9805000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xab0], memory: {0xab1: 5073309bd22063}}
    run: sd.smin.rlf [u#4], u#4
    expect: {memory: {0xab0: b00a000000000000}}
