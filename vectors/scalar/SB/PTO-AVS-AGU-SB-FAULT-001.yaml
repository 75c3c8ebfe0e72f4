id: PTO-AVS-AGU-SB-FAULT-001
summary: "SB: faults, reissue, missing entries"
instruction: SB
origin: avs fill, with the model's results
given: {a0: 0xe302df0aae542d91, a1: 0x77b}
run: sb a0, [a1, a2]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x2537c5aa5414dc14, a1: 0x100a, a2: -10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x96e5047eaf358072, a1: 0xc0a, a2: -10, ring: 2, memory: {0xc00: 2b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0xea263d72ea989318, a1: 0x100000633, a2: -3}
    expect: {fault: DataPage, address: 0x100000630}
  - name: bit 63 set
    given: {a0: 0xdcb46f4c6f4054bb, a1: 0x8000000000000621, a2: 15}
    expect: {fault: DataPage, address: 0x8000000000000630}
  - name: the top of the address space
    given: {a0: 0x6611d0b4e8a81413, a1: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0xe9561e64de279b87, a1: 0x80000000000621, a2: 15}
    expect: {fault: DataPage, address: 0x80000000000630}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x9fb, a0: 0x485d19d56e419426, a1: 0x1003, a2: -3, a3: 0x200, handled_traps: 1, memory: {0x9f8: bf}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; sb a0, [a1, a2]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sb a0, [a1, a2]
    expect: {tpc: 0x104, a1: 0x9fb, memory: {0x9f8: 26}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 13}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x788: 1b}}
    run: sb t#1, [u#2, u#3]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x788: 1b}}
    run: sb t#2, [a1, a2]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x788: 1b}}
    run: sb t#3, [a1, a2]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x788: 1b}}
    run: sb t#4, [a1, a2]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x788: 1b}}
    run: sb u#1, [t#2, t#3]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x788: 1b}}
    run: sb u#2, [a1, a2]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x788: 1b}}
    run: sb u#3, [a1, a2]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x788: 1b}}
    run: sb u#4, [a1, a2]
  - name: SrcL is t#1
    given: {a0: 0x5cba942e5f0e2e21, a1: 0x4dd, a2: 9, u: [28, 29, 30, 31], memory: {0x4e6: b9}}
    run: sb u#1, [t#1, u#3]
  - name: SrcL is t#2
    given: {a0: 0x5cba942e5f0e2e21, a1: 0x4dd, a2: 9, t: [24], memory: {0x4e6: b9}}
    run: sb a0, [t#2, a2]
  - name: SrcL is t#3
    given: {a0: 0x5cba942e5f0e2e21, a1: 0x4dd, a2: 9, t: [24, 25], memory: {0x4e6: b9}}
    run: sb a0, [t#3, a2]
  - name: SrcL is t#4
    given: {a0: 0x5cba942e5f0e2e21, a1: 0x4dd, a2: 9, t: [24, 25, 26], memory: {0x4e6: b9}}
    run: sb a0, [t#4, a2]
  - name: SrcL is u#1
    given: {a0: 0x5cba942e5f0e2e21, a1: 0x4dd, a2: 9, t: [24, 25, 26, 27], memory: {0x4e6: b9}}
    run: sb t#1, [u#1, t#3]
  - name: SrcL is u#2
    given: {a0: 0x5cba942e5f0e2e21, a1: 0x4dd, a2: 9, u: [28], memory: {0x4e6: b9}}
    run: sb a0, [u#2, a2]
  - name: SrcL is u#3
    given: {a0: 0x5cba942e5f0e2e21, a1: 0x4dd, a2: 9, u: [28, 29], memory: {0x4e6: b9}}
    run: sb a0, [u#3, a2]
  - name: SrcL is u#4
    given: {a0: 0x5cba942e5f0e2e21, a1: 0x4dd, a2: 9, u: [28, 29, 30], memory: {0x4e6: b9}}
    run: sb a0, [u#4, a2]
  - name: SrcR is t#1
    given: {a0: 0xb00d674eef78ac0a, a1: 0xa47, a2: -7, u: [28, 29, 30, 31], memory: {0xa40: 37}}
    run: sb u#1, [u#2, t#1]
  - name: SrcR is t#2
    given: {a0: 0xb00d674eef78ac0a, a1: 0xa47, a2: -7, t: [24], memory: {0xa40: 37}}
    run: sb a0, [a1, t#2]
  - name: SrcR is t#3
    given: {a0: 0xb00d674eef78ac0a, a1: 0xa47, a2: -7, t: [24, 25], memory: {0xa40: 37}}
    run: sb a0, [a1, t#3]
  - name: SrcR is t#4
    given: {a0: 0xb00d674eef78ac0a, a1: 0xa47, a2: -7, t: [24, 25, 26], memory: {0xa40: 37}}
    run: sb a0, [a1, t#4]
  - name: SrcR is u#1
    given: {a0: 0xb00d674eef78ac0a, a1: 0xa47, a2: -7, t: [24, 25, 26, 27], memory: {0xa40: 37}}
    run: sb t#1, [t#2, u#1]
  - name: SrcR is u#2
    given: {a0: 0xb00d674eef78ac0a, a1: 0xa47, a2: -7, u: [28], memory: {0xa40: 37}}
    run: sb a0, [a1, u#2]
  - name: SrcR is u#3
    given: {a0: 0xb00d674eef78ac0a, a1: 0xa47, a2: -7, u: [28, 29], memory: {0xa40: 37}}
    run: sb a0, [a1, u#3]
  - name: SrcR is u#4
    given: {a0: 0xb00d674eef78ac0a, a1: 0xa47, a2: -7, u: [28, 29, 30], memory: {0xa40: 37}}
    run: sb a0, [a1, u#4]
