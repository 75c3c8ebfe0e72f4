id: AVS-SCALAR-HL-LDI-UPR-RULES-001
summary: "HL.LDI.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
run: hl.ldi.upr [a0, -1], ->a1, a2
expect: {a1: 0x8accbbff8dc6ab3b, a2: 0x710}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: 7d5f9ca3a2ed7479}}
    run: hl.ldi.upr [a0, 8], ->a1, a2
    expect: {a1: 0x7974eda2a39c5f7d, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: 354b0794aae837c0}}
    run: hl.ldi.upr [a0, -8], ->a1, a2
    expect: {a1: 0xc037e8aa94074b35, a2: 0x2fff8}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x711, a1: -91, a2: -91, memory: {0x710: 3babc68dffbbcc8a}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x190f8d1b2a038e57, GLOBAL_PTR: 0xaa784b1684eb9ce8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x197a86200d758a62, ETEMP_ACR0: 0xd9526078b1e56842, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x851], memory: {0x858: 750bcde6cdc1ae7f}}
    run: hl.ldi.upr [t#1, 7], ->t, t
    expect: {t: [0x858, 0x7faec1cde6cd0b75, 0x851]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x99c], memory: {0x990: 110a4e88e22cff41}}
    run: hl.ldi.upr [t#4, -12], ->t, t
    expect: {t: [0x990, 0x41ff2ce2884e0a11, 24, 25]}
  - name: all from u#1
    given: {u: [0x6c2], memory: {0x6c8: 258b3154457bca3b}}
    run: hl.ldi.upr [u#1, 6], ->u, u
    expect: {u: [0x6c8, 0x3bca7b4554318b25, 0x6c2]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa76], memory: {0xa78: 83e1583d88eab060}}
    run: hl.ldi.upr [u#4, 2], ->u, u
    expect: {u: [0xa78, 0x60b0ea883d58e183, 28, 29]}
