id: AVS-SCALAR-HL-SD-UPO-RULES-001
summary: "HL.SD.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SD.UPO
origin: avs fill, with the model's results
run: hl.sd.upo a0, [a1, a2], ->a3
expect: {a3: 0x5d3, memory: {0x5c8: 7d8591af833be711}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x7adb49c709d729ce, a1: 0xfff8, a2: 8, memory_size: 131072, memory: {0xfff8: 2584310ec8ca22bd}}
    expect: {a3: 0x10000, memory: {0xfff8: ce29d709c749db7a}}
  - name: down across 64 KiB
    given: {a0: 0xb6c554ba6e94c46a, a1: 0x30000, a2: -8, memory_size: 262144, memory: {0x30000: 35ce4f546dec5e82}}
    expect: {a3: 0x2fff8, memory: {0x30000: 6ac4946eba54c5b6}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x11e73b83af91857d, a1: 0x5c8, a2: 11, a3: -91, memory: {0x5c8: b3ab9a9782333ac9}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2d863e922b902896, GLOBAL_PTR: 0xa9b6aae9ae2243f9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x32939610e300ad0, ETEMP_ACR0: 0x549559b51ea809d6, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x440], memory: {0x440: 37bd29bcf6cd5c1f}}
    run: "(hl.sd.upo t#1, [t#1, t#1], ->t)*2"
    expect: {t: [0x1100, 0x880, 0x440], memory: {0x440: 4004000000000000, 0x880: 8008}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6a8], memory: {0x6a8: a9764e04a204e8ec}}
    run: hl.sd.upo t#4, [t#4, t#4], ->t
    expect: {t: [0xd50, 24, 25, 26], memory: {0x6a8: a806000000000000}}
  - name: all from u#1
    given: {u: [0x9d8], memory: {0x9d8: 83831c270d55dcd5}}
    run: hl.sd.upo u#1, [u#1, u#1], ->u
    expect: {u: [0x13b0, 0x9d8], memory: {0x9d8: d809000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa30], memory: {0xa30: 2b51ade5d39a99fc}}
    run: hl.sd.upo u#4, [u#4, u#4], ->u
    expect: {u: [0x1460, 28, 29, 30], memory: {0xa30: 300a000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: 1, x3: 0x790, memory: {0x790: d7689af77122d3f8}}
    run: hl.sd.upo x3, [x3, a0], ->x3
    expect: {x3: 0x791, memory: {0x790: 9007000000000000}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x448, x3: 4, memory: {0x448: b1dfe6fe50ba738c}}
    run: hl.sd.upo x3, [a0, x3], ->x3
    expect: {x3: 0x44c, memory: {0x448: 0400000000000000}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x7f8, x3: 0x7f8, memory: {0x7f8: ad559d5233c554b1}}
    run: hl.sd.upo a0, [x3, x3], ->x3
    expect: {x3: 0xff0, memory: {0x7f8: f807000000000000}}
