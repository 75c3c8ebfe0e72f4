id: AVS-SCALAR-HL-LWI-UPR-RULES-001
summary: "HL.LWI.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
run: hl.lwi.upr [a0, 13], ->a1, a2
expect: {a1: 0xffffffff9ae6400d, a2: 0x780}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: b32938a2}}
    run: hl.lwi.upr [a0, 4], ->a1, a2
    expect: {a1: 0xffffffffa23829b3, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 21de8bb4}}
    run: hl.lwi.upr [a0, -4], ->a1, a2
    expect: {a1: 0xffffffffb48bde21, a2: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x773, a1: -91, a2: -91, memory: {0x780: 0d40e69a}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfc9e05b7eac6fef5, GLOBAL_PTR: 0x38c03c2feadbcd6c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc5303a27672875bd, ETEMP_ACR0: 0x276e585cf1d8918c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x951], memory: {0x960: 258c6724}}
    run: hl.lwi.upr [t#1, 15], ->t, t
    expect: {t: [0x960, 0x24678c25, 0x951]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x57b], memory: {0x580: f9ad9788}}
    run: hl.lwi.upr [t#4, 5], ->t, t
    expect: {t: [0x580, 0xffffffff8897adf9, 24, 25]}
  - name: all from u#1
    given: {u: [0x697], memory: {0x690: 07f89c71}}
    run: hl.lwi.upr [u#1, -7], ->u, u
    expect: {u: [0x690, 0x719cf807, 0x697]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x601], memory: {0x5fc: fd7bb586}}
    run: hl.lwi.upr [u#4, -5], ->u, u
    expect: {u: [0x5fc, 0xffffffff86b57bfd, 28, 29]}
