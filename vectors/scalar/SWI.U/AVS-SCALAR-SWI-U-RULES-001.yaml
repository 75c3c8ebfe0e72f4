id: AVS-SCALAR-SWI-U-RULES-001
summary: "SWI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: SWI.U
origin: avs fill, with the model's results
run: swi.u a0, [a1, 4]
expect: {memory: {0x6b4: cdf9647e}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x39d90045b65f4874, a1: 0xfffc, memory_size: 131072, memory: {0x10000: a7fee5d4}}
    expect: {memory: {0x10000: 74485fb6}}
  - name: down across 64 KiB
    given: {a0: 0x33d66162723d61d, a1: 0x30000, memory_size: 262144, memory: {0x2fffc: 9f5b14df}}
    run: swi.u a0, [a1, -4]
    expect: {memory: {0x2fffc: 1dd62327}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa5a25dd97e64f9cd, a1: 0x6b0, memory: {0x6b4: 039beabe}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xba58fd2738e9fb91, GLOBAL_PTR: 0xc5c2074b92be06ea}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1a677d82bfc8f9cc, ETEMP_ACR0: 0x6a64610178bfd8d9, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x813], memory: {0x820: b9d5c9f4}}
    run: swi.u t#1, [t#1, 13]
    expect: {memory: {0x820: 13080000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x858], memory: {0x864: 1526d3e9}}
    run: swi.u t#4, [t#4, 12]
    expect: {memory: {0x864: 58080000}}
  - name: all from u#1
    given: {u: [0x7dd], memory: {0x7e4: 03d4364a}}
    run: swi.u u#1, [u#1, 7]
    expect: {memory: {0x7e4: dd070000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x812], memory: {0x814: a38731d1}}
    run: swi.u u#4, [u#4, 2]
    expect: {memory: {0x814: 12080000}}
