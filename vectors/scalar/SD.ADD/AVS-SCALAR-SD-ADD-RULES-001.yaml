id: AVS-SCALAR-SD-ADD-RULES-001
summary: "SD.ADD: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.ADD
origin: avs fill, with the model's results
run: sd.add.rl [a0], a1
expect: {memory: {0x588: 3b8c9e44c2ed3fb8}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xae5d966365f42b6c, memory_size: 131072, memory: {0x10000: dc9b6b708dbc9e87}}
    run: sd.add [a0], a1
    expect: {memory: {0x10000: 48c75fd6f052fc35}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0xb263f21722bf4030, memory_size: 262144, memory: {0x2fff8: 1b337ff09947674a}}
    run: sd.add.rlf [a0], a1
    expect: {memory: {0x2fff8: 4b733e13b139cbfc}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x588, a1: 0xaaf4f508ce8a3af4, memory: {0x588: 47511476b9f84a0d}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6288922b63f3d855, GLOBAL_PTR: 0x596a0c6f238957e1}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5be71dc5f61c0f1e, ETEMP_ACR0: 0xf6de83e06bdbb12f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8b8], memory: {0x8b8: 5c45d1a92734e26b}}
    run: sd.add [t#1], t#1
    expect: {memory: {0x8b8: 144e}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6c0], memory: {0x6c0: b40b21bf4d041e3e}}
    run: sd.add.rlf [t#4], t#4
    expect: {memory: {0x6c0: 7412}}
  - name: all from u#1
    given: {u: [0x5f8], memory: {0x5f8: 31eacc112dfcb9e3}}
    run: sd.add [u#1], u#1
    expect: {memory: {0x5f8: 29f0}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa00], memory: {0xa00: 4ad740e5cb8e9afc}}
    run: sd.add.rlf [u#4], u#4
    expect: {memory: {0xa01: e1}}
