id: AVS-SCALAR-SW-OR-RULES-001
summary: "SW.OR: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.OR
origin: avs fill, with the model's results
run: sw.or [a0], a1
expect: {memory: {0x6c9: bbface}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xa3f0607e20f3c72d, memory_size: 131072, memory: {0x10000: 24135425}}
    expect: {memory: {0x10000: 2dd7f7}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x114d241f2b9c08e1, memory_size: 262144, memory: {0x2fffc: cdc12020}}
    expect: {memory: {0x2fffc: edc9bc2b}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6c8, a1: 0x57fe0c39ce92b3d8, memory: {0x6c8: df2a6a02}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaba0cc18a89f3996, GLOBAL_PTR: 0xc7c456518585c35c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd63de9af6edb8ee7, ETEMP_ACR0: 0x2b627d4583b37e95, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x560], memory: {0x560: bf017851}}
    run: sw.or.rl [t#1], t#1
    expect: {memory: {0x560: ff05}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x770], memory: {0x770: 1f738010}}
    run: sw.or [t#4], t#4
    expect: {memory: {0x770: 7f77}}
  - name: all from u#1
    given: {u: [0x71c], memory: {0x71c: 448433b8}}
    run: sw.or.rl [u#1], u#1
    expect: {memory: {0x71c: 5c87}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x614], memory: {0x614: a636bc3d}}
    run: sw.or.rl [u#4], u#4
    expect: {memory: {0x614: b6}}
