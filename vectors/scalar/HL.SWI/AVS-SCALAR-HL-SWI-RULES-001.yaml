id: AVS-SCALAR-HL-SWI-RULES-001
summary: "HL.SWI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWI
origin: avs fill, with the model's results
run: hl.swi a0, [a1, -9]
expect: {memory: {0x6a8: 4954ccea}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x7c3f7a4ba8061749, a1: 0xfffc, memory_size: 131072, memory: {0x10000: 37db63cd}}
    run: hl.swi a0, [a1, 1]
    expect: {memory: {0x10000: 491706a8}}
  - name: down across 64 KiB
    given: {a0: 0x922d84e111d8a040, a1: 0x30000, memory_size: 262144, memory: {0x2fffc: 9d0f5184}}
    run: hl.swi a0, [a1, -1]
    expect: {memory: {0x2fffc: 40a0d811}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x32671581eacc5449, a1: 0x6cc, memory: {0x6a8: 7f376b25}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5246954dfa518cd, GLOBAL_PTR: 0x851d7256ea8a9cb8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x93366c4dc257199c, ETEMP_ACR0: 0xeb58982def828b8c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x97c], memory: {0x998: cd60d999}}
    run: hl.swi t#1, [t#1, 7]
    expect: {memory: {0x998: 7c090000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x71c], memory: {0x738: 67a0784e}}
    run: hl.swi t#4, [t#4, 7]
    expect: {memory: {0x738: 1c070000}}
  - name: all from u#1
    given: {u: [0x6c8], memory: {0x6dc: 39ba1154}}
    run: hl.swi u#1, [u#1, 5]
    expect: {memory: {0x6dc: c8060000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7d8], memory: {0x808: 01904c67}}
    run: hl.swi u#4, [u#4, 12]
    expect: {memory: {0x808: d8070000}}
