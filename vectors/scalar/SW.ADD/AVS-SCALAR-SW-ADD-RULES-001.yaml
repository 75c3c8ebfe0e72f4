id: AVS-SCALAR-SW-ADD-RULES-001
summary: "SW.ADD: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.ADD
origin: avs fill, with the model's results
run: sw.add.rlf [a0], a1
expect: {memory: {0x9cc: 937e50e6}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x2dabadd76eb17b91, memory_size: 131072, memory: {0x10000: b8cddd25}}
    run: sw.add.rl [a0], a1
    expect: {memory: {0x10000: 49498f94}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x1bd64e177087f929, memory_size: 262144, memory: {0x2fffc: 8271a35b}}
    expect: {memory: {0x2fffc: ab6a2bcc}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9cc, a1: 0x97e34fdeab29db7b, memory: {0x9cc: 18a3263b}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9c73bdb9cc145024, GLOBAL_PTR: 0xec801b9a77c6b4c8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x461bb11c1dab3364, ETEMP_ACR0: 0xdb0216939353a195, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x774], memory: {0x774: be2c4ebe}}
    run: sw.add.f [t#1], t#1
    expect: {memory: {0x774: 3234}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa64], memory: {0xa64: 567b8b2e}}
    run: sw.add.rl [t#4], t#4
    expect: {memory: {0xa64: ba85}}
  - name: all from u#1
    given: {u: [0x648], memory: {0x648: 09f41382}}
    run: sw.add.rl [u#1], u#1
    expect: {memory: {0x648: 51fa}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x770], memory: {0x770: 83e069a9}}
    run: sw.add.rl [u#4], u#4
    expect: {memory: {0x770: f3e7}}
