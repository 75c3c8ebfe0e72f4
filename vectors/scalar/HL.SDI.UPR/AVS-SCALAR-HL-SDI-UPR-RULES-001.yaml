id: AVS-SCALAR-HL-SDI-UPR-RULES-001
summary: "HL.SDI.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
run: hl.sdi.upr a0, [a1, -8], ->a2
expect: {a2: 0x808, memory: {0x808: 5f531d7649121bc3}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xd4905e64dae76525, a1: 0xfff8, memory_size: 131072, memory: {0x10000: fbc97f1301a32835}}
    run: hl.sdi.upr a0, [a1, 8], ->a2
    expect: {a2: 0x10000, memory: {0x10000: 2565e7da645e90d4}}
  - name: down across 64 KiB
    given: {a0: 0x6b8f7e50476713e6, a1: 0x30000, memory_size: 262144, memory: {0x2fff8: e73e6743950714a8}}
    expect: {a2: 0x2fff8, memory: {0x2fff8: e6136747507e8f6b}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc31b1249761d535f, a1: 0x810, a2: -91, memory: {0x808: 152e158582eada92}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x43cad41d813ac7cf, GLOBAL_PTR: 0xdc49ea1662f8dd0c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbf40c5d67654f30f, ETEMP_ACR0: 0xd1e9b58adaa01f23, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x6e1], memory: {0x6f0: 95461bae489f6150}}
    run: hl.sdi.upr t#1, [t#1, 15], ->t
    expect: {t: [0x6f0, 0x6e1], memory: {0x6f0: e106000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x48f], memory: {0x498: 3594400ccbaec9fa}}
    run: hl.sdi.upr t#4, [t#4, 9], ->t
    expect: {t: [0x498, 24, 25, 26], memory: {0x498: 8f04000000000000}}
  - name: all from u#1
    given: {u: [0x9a8], memory: {0x9a0: 2bdaac45ec10677e}}
    run: "(hl.sdi.upr u#1, [u#1, -8], ->u)*2"
    expect: {u: [0x998, 0x9a0, 0x9a8], memory: {0x998: a009000000000000 a809000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x589], memory: {0x598: 4d9f91d6d1436cd6}}
    run: hl.sdi.upr u#4, [u#4, 15], ->u
    expect: {u: [0x598, 28, 29, 30], memory: {0x598: 8905000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x5c3, memory: {0x5b8: a383539d88055ebf}}
    run: hl.sdi.upr x3, [x3, -11], ->x3
    expect: {x3: 0x5b8, memory: {0x5b8: c305000000000000}}
