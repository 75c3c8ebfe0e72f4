id: AVS-SCALAR-C-SWI-RULES-001
summary: "C.SWI: high addresses, bystanders, own queue, threefold aliasing"
instruction: C.SWI
origin: avs fill, with the model's results
given: {t: [0xade38b4c21e3c985]}
run: c.swi t#1, [a0, -1]
expect: {memory: {0x538: 85c9e321}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, t: [0xe351bb09038d2568], memory_size: 131072, memory: {0x10000: 9ba922e6}}
    run: c.swi t#1, [a0, 1]
    expect: {memory: {0x10000: 68258d03}}
  - name: down across 64 KiB
    given: {a0: 0x30000, t: [0xdb6b7e5715dc220e], memory_size: 262144, memory: {0x2fffc: e1a4ed76}}
    expect: {memory: {0x2fffc: 0e22dc15}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x53c, memory: {0x538: cf1f6cdb}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0xade38b4c21e3c985, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1dc98fc13c2ce76d, GLOBAL_PTR: 0xcdd71f9dd2f1280b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x69ce887a7913cda6, ETEMP_ACR0: 0xe25d165e2424df7b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x79c], memory: {0x780: 651af19d}}
    run: c.swi t#1, [t#1, -7]
    expect: {memory: {0x780: 9c070000}}
  - name: all from t#4
    given: {t: [0x8fa52961dd07efe2, 25, 26, 0xb24], memory: {0xae8: fbfd2881}}
    run: c.swi t#1, [t#4, -15]
    expect: {memory: {0xae8: e2ef07dd}}
  - name: all from u#1
    given: {t: [0x49208a08c90782f3], u: [0x84c], memory: {0x814: 73c2915d}}
    run: c.swi t#1, [u#1, -14]
    expect: {memory: {0x814: f38207c9}}
  - name: all from u#4
    given: {t: [0x695d4b7acbe42119], u: [28, 29, 30, 0x900], memory: {0x8c8: 7de20e28}}
    run: c.swi t#1, [u#4, -14]
    expect: {memory: {0x8c8: 1921e4cb}}
