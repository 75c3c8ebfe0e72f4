id: AVS-SCALAR-HL-SHI-PO-RULES-001
summary: "HL.SHI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHI.PO
origin: avs fill, with the model's results
run: hl.shi.po a0, [a1, 1], ->a2
expect: {a2: 0x6dc, memory: {0x6da: de08}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xb23ee903447c43c, a1: 0xfffe, memory_size: 131072, memory: {0xfffe: 7d36}}
    expect: {a2: 0x10000, memory: {0xfffe: 3cc4}}
  - name: down across 64 KiB
    given: {a0: 0x7283149ae7f9dce8, a1: 0x30000, memory_size: 262144, memory: {0x30000: 79a5}}
    run: hl.shi.po a0, [a1, -1], ->a2
    expect: {a2: 0x2fffe, memory: {0x30000: e8dc}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xdc3886e6494d08de, a1: 0x6da, a2: -91, memory: {0x6da: 032c}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x100d64abc49bc054, GLOBAL_PTR: 0x15b0196859d20467}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9a8895d707f7ae2b, ETEMP_ACR0: 0xe6d775d3cc4079ff, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x85e], memory: {0x85e: 49fd}}
    run: "(hl.shi.po t#1, [t#1, 10], ->t)*2"
    expect: {t: [0x886, 0x872, 0x85e], memory: {0x85e: 5e08, 0x872: 7208}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa12], memory: {0xa12: 8bad}}
    run: hl.shi.po t#4, [t#4, -8], ->t
    expect: {t: [0xa02, 24, 25, 26], memory: {0xa12: 120a}}
  - name: all from u#1
    given: {u: [0x4d4], memory: {0x4d4: 976b}}
    run: "(hl.shi.po u#1, [u#1, 13], ->u)*2"
    expect: {u: [0x508, 0x4ee, 0x4d4], memory: {0x4d4: d404, 0x4ee: ee04}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7e0], memory: {0x7e0: 6187}}
    run: hl.shi.po u#4, [u#4, -15], ->u
    expect: {u: [0x7c2, 28, 29, 30], memory: {0x7e0: e007}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x85e, memory: {0x85e: 0946}}
    run: hl.shi.po x3, [x3, -8], ->x3
    expect: {x3: 0x84e, memory: {0x85e: 5e08}}
