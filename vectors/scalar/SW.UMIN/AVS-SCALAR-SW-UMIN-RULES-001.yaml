id: AVS-SCALAR-SW-UMIN-RULES-001
summary: "SW.UMIN: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.UMIN
origin: avs fill, with the model's results
run: sw.umin.rlf [a0], a1
expect: {memory: {0xafc: 000f4640}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x4fa773ad, memory_size: 131072, memory: {0x10000: 76f3117f}}
    run: sw.umin.rl [a0], a1
    expect: {memory: {0x10000: ad73a74f}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x4e6cffea, memory_size: 262144, memory: {0x2fffc: 03804e52}}
    expect: {memory: {0x2fffc: eaff6c4e}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xafc, a1: 0x40460f00, memory: {0xafc: f324246f}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc96f7beee7767859, GLOBAL_PTR: 0xc592736b8bdfcfab}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9a201ad118c13b8a, ETEMP_ACR0: 0xf290b456f153dfb3, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xae0], memory: {0xae0: a1b41360}}
    run: sw.umin.rlf [t#1], t#1
    expect: {memory: {0xae0: e00a0000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xabc], memory: {0xabc: d20eb16b}}
    run: sw.umin.rl [t#4], t#4
    expect: {memory: {0xabc: bc0a0000}}
  - name: all from u#1
    given: {u: [0x748], memory: {0x748: 9c35066b}}
    run: sw.umin.rl [u#1], u#1
    expect: {memory: {0x748: 48070000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa58], memory: {0xa58: 76dd685f}}
    run: sw.umin.f [u#4], u#4
    expect: {memory: {0xa58: 580a0000}}
