id: AVS-SCALAR-C-LDI-RULES-001
summary: "C.LDI: high addresses, bystanders, own queue, threefold aliasing"
instruction: C.LDI
origin: avs fill, with the model's results
run: c.ldi [a0, 4], ->t
expect: {t: [0x50e7b3c830bd955d]}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: a13d90ed8bab0df3}}
    run: c.ldi [a0, 1], ->t
    expect: {t: [0xf30dab8bed903da1]}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: 11d62565de21c73a}}
    run: c.ldi [a0, -1], ->t
    expect: {t: [0x3ac721de6525d611]}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xad0, memory: {0xaf0: 5d95bd30c8b3e750}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x50e7b3c830bd955d, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeb71fcb74b06d027, GLOBAL_PTR: 0x39f5233a965e39f0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x696ee0078e86de21, ETEMP_ACR0: 0x1402cb9e99f4158e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x468], memory: {0x450: dd5fb8ef83320085}}
    run: c.ldi [t#1, -3], ->t
    expect: {t: [0x85003283efb85fdd, 0x468]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3e8], memory: {0x440: 87460370a78e89ff}}
    run: c.ldi [t#4, 11], ->t
    expect: {t: [0xff898ea770034687, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x920], memory: {0x8c8: 2f48e93c8fb9188c}}
    run: "(c.ldi [u#1, -11], ->t)*2"
    expect: {t: [0x8c18b98f3ce9482f, 0x8c18b98f3ce9482f]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x778], memory: {0x7b8: cb87ba483a1966dc}}
    run: c.ldi [u#4, 8], ->t
    expect: {t: [0xdc66193a48ba87cb]}
