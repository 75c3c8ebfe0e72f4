id: AVS-SCALAR-HL-SDI-UPO-RULES-001
summary: "HL.SDI.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
run: hl.sdi.upo a0, [a1, -5], ->a2
expect: {a2: 0x97b, memory: {0x980: 88044c7d8580efbb}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x466fe348f0a9a865, a1: 0xfff8, memory_size: 131072, memory: {0xfff8: 817c7551d2ce9cbc}}
    run: hl.sdi.upo a0, [a1, 8], ->a2
    expect: {a2: 0x10000, memory: {0xfff8: 65a8a9f048e36f46}}
  - name: down across 64 KiB
    given: {a0: 0x9b77d9b1fb463453, a1: 0x30000, memory_size: 262144, memory: {0x30000: 21db5026eb28553c}}
    run: hl.sdi.upo a0, [a1, -8], ->a2
    expect: {a2: 0x2fff8, memory: {0x30000: 533446fbb1d9779b}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xbbef80857d4c0488, a1: 0x980, a2: -91, memory: {0x980: bb25431db3054918}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcd024bbad2fbc17, GLOBAL_PTR: 0x67a074d02d282e04}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x22dd738e02cda707, ETEMP_ACR0: 0x85a8f1537af7c19b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7c8], memory: {0x7c8: 5909200c9bda9ad4}}
    run: hl.sdi.upo t#1, [t#1, 6], ->t
    expect: {t: [0x7ce, 0x7c8], memory: {0x7c8: c807000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5f8], memory: {0x5f8: c7af15182c33ff7a}}
    run: hl.sdi.upo t#4, [t#4, 1], ->t
    expect: {t: [0x5f9, 24, 25, 26], memory: {0x5f8: f805000000000000}}
  - name: all from u#1
    given: {u: [0x8f0], memory: {0x8f0: 957f45d2057ec9b5}}
    run: hl.sdi.upo u#1, [u#1, -7], ->u
    expect: {u: [0x8e9, 0x8f0], memory: {0x8f0: f008000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8e0], memory: {0x8e0: df9ec9c50e708e18}}
    run: hl.sdi.upo u#4, [u#4, -7], ->u
    expect: {u: [0x8d9, 28, 29, 30], memory: {0x8e0: e008000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x5d0, memory: {0x5d0: 01e06b804d8198cd}}
    run: hl.sdi.upo x3, [x3, 5], ->x3
    expect: {x3: 0x5d5, memory: {0x5d0: d005000000000000}}
