id: AVS-SCALAR-SH-RULES-001
summary: "SH: high addresses, bystanders, own queue, threefold aliasing"
instruction: SH
origin: avs fill, with the model's results
run: sh a0, [a1, a2<<1]
expect: {memory: {0x942: 556c}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x95792950ca09db66, a1: 0xfffe, a2: 1, memory_size: 131072, memory: {0x10000: 99f1}}
    expect: {memory: {0x10000: 66db}}
  - name: down across 64 KiB
    given: {a0: 0xa6dcee2b5d43a150, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x2fffe: e71a}}
    expect: {memory: {0x2fffe: 50a1}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x405a30122a316c55, a1: 0x930, a2: 9, memory: {0x942: 6165}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe76c57722cced49e, GLOBAL_PTR: 0x4131deb7c66f723c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x19ad4d804e230e11, ETEMP_ACR0: 0xdc0963ed1b9e894d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x230], memory: {0x690: 593e}}
    run: sh t#1, [t#1, t#1<<1]
    expect: {memory: {0x690: 3002}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x2d0], memory: {0x870: 3d58}}
    run: sh t#4, [t#4, t#4<<1]
    expect: {memory: {0x870: d002}}
  - name: all from u#1
    given: {u: [0x240], memory: {0x6c0: 1b95}}
    run: sh u#1, [u#1, u#1<<1]
    expect: {memory: {0x6c0: 4002}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x1e0], memory: {0x5a0: 3f0a}}
    run: sh u#4, [u#4, u#4<<1]
    expect: {memory: {0x5a0: e001}}
