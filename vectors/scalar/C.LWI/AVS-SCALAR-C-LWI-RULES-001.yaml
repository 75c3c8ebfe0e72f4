id: AVS-SCALAR-C-LWI-RULES-001
summary: "C.LWI: high addresses, bystanders, own queue, threefold aliasing"
instruction: C.LWI
origin: avs fill, with the model's results
run: c.lwi [a0, -13], ->t
expect: {t: [0x6f5e7ee7]}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 17b73bd9}}
    run: c.lwi [a0, 1], ->t
    expect: {t: [0xffffffffd93bb717]}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: c16b168e}}
    run: c.lwi [a0, -1], ->t
    expect: {t: [0xffffffff8e166bc1]}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x580, memory: {0x54c: e77e5e6f}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x6f5e7ee7, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xff284fbc641b2b81, GLOBAL_PTR: 0xae8f248d422355e2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf158403add6e270d, ETEMP_ACR0: 0x4c49a44e9b274437, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x71c], memory: {0x6f8: fff95135}}
    run: c.lwi [t#1, -9], ->t
    expect: {t: [0x3551f9ff, 0x71c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x590], memory: {0x58c: 4742ddef}}
    run: c.lwi [t#4, -1], ->t
    expect: {t: [0xffffffffefdd4247, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6ec], memory: {0x714: 376277b8}}
    run: "(c.lwi [u#1, 10], ->t)*2"
    expect: {t: [0xffffffffb8776237, 0xffffffffb8776237]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa74], memory: {0xa70: 93c48db6}}
    run: c.lwi [u#4, -1], ->t
    expect: {t: [0xffffffffb68dc493]}
