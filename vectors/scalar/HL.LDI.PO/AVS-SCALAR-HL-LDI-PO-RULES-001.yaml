id: AVS-SCALAR-HL-LDI-PO-RULES-001
summary: "HL.LDI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDI.PO
origin: avs fill, with the model's results
run: hl.ldi.po [a0, 8], ->a1, a2
expect: {a1: 0x4716870fd861b033, a2: 0x670}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff8: 13259a26b7e154b5}}
    run: hl.ldi.po [a0, 1], ->a1, a2
    expect: {a1: 0xb554e1b7269a2513, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 3bb8d53a5f6da6d7}}
    run: hl.ldi.po [a0, -1], ->a1, a2
    expect: {a1: 0xd7a66d5f3ad5b83b, a2: 0x2fff8}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x630, a1: -91, a2: -91, memory: {0x630: 33b061d80f871647}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdfd5b3890246aa1, GLOBAL_PTR: 0x5bed888302630e33}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf121705191f88a5a, ETEMP_ACR0: 0xf27cbf03db603b5b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x838], memory: {0x838: 7700024c4e7f1af7}}
    run: "(hl.ldi.po [t#1, -13], ->t, t)*2"
    expect: {t: [0x768, 0, 0x7d0, 0xf71a7f4e4c020077]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5d0], memory: {0x5d0: 1d354328da51033e}}
    run: hl.ldi.po [t#4, 3], ->t, t
    expect: {t: [0x5e8, 0x3e0351da2843351d, 24, 25]}
  - name: all from u#1
    given: {u: [0x6e0], memory: {0x6e0: 794d5426faac1f18}}
    run: "(hl.ldi.po [u#1, -15], ->u, u)*2"
    expect: {u: [0x5f0, 0, 0x668, 0x181facfa26544d79]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa08], memory: {0xa08: 1ba32252f50b3809}}
    run: hl.ldi.po [u#4, -12], ->u, u
    expect: {u: [0x9a8, 0x9380bf55222a31b, 28, 29]}
