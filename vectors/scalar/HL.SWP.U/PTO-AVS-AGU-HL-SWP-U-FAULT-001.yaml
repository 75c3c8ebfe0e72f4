id: PTO-AVS-AGU-HL-SWP-U-FAULT-001
summary: "HL.SWP.U: faults, reissue, missing entries"
instruction: HL.SWP.U
origin: avs fill, with the model's results
given: {a0: 0x7de79081ad69883f, a1: 0xd2716c8a819fccb2, a2: 0x6b0}
run: hl.swp.u a0, a1, [a2, a3]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x892be4f1bc5a67e0, a1: 0x1d422c8ead617961, a2: 0xae4, a3: 13, memory: {0xaf1: ff5733fe37126c99}}
    expect: {fault: DataAlignment, address: 0xaf1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xba01accad59dfd38, a1: 0x204090e7038fdf17, a2: 0xaee, a3: 4, memory: {0xaf2: 9b0721d8cd9a835e}}
    expect: {fault: DataAlignment, address: 0xaf2}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xfc89e20b39478005, a1: 0x478a96ca0d18966f, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xe083b39b826f521, a1: 0x95cb9d64c9e31eca, a2: 0xfff, a3: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: edf718b3}}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xa52be85d250897e9, a1: 0x919040ae55c9993d, a2: 0xbf4, a3: 8, ring: 2, memory: {0xbfc: 2bd7d076c94f4a77}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x20065649240e2f54, a1: 0x723b946b386ca202, a2: 0x100000af2, a3: -2}
    expect: {fault: DataPage, address: 0x100000af0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x869f7acab5bc72c1, a1: 0x54e5138b23fd4b, a2: 0x8000000000000aef, a3: 1}
    expect: {fault: DataPage, address: 0x8000000000000af0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xa5e9c1a099feec76, a1: 0x264ea7d020a31d14, a2: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xe14e54c63a12d669, a1: 0x48cd8c7f01b77d61, a2: 0x1000000000000af5, a3: -5}
    expect: {fault: DataPage, address: 0x1000000000000af0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x4ef, a0: 0x25e2b6468deea94a, a1: 0xd6313736d6f884bb, a2: 0xffb, a3: 1, a4: 0x200, handled_traps: 1, memory: {0x4f0: 8fe21fd1d53016a5}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.swp.u a0, a1, [a2, a3]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.swp.u a0, a1, [a2, a3]
    expect: {tpc: 0x106, a2: 0x4ef, memory: {0x4f0: 4aa9ee8dbb84f8d6}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a3: -12}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6a4: 4d1e1b182ffc5eff}}
    run: hl.swp.u t#1, u#2, [u#3, u#4]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x6a4: 4d1e1b182ffc5eff}}
    run: hl.swp.u t#2, a1, [a2, a3]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x6a4: 4d1e1b182ffc5eff}}
    run: hl.swp.u t#3, a1, [a2, a3]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x6a4: 4d1e1b182ffc5eff}}
    run: hl.swp.u t#4, a1, [a2, a3]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6a4: 4d1e1b182ffc5eff}}
    run: hl.swp.u u#1, t#2, [t#3, t#4]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x6a4: 4d1e1b182ffc5eff}}
    run: hl.swp.u u#2, a1, [a2, a3]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x6a4: 4d1e1b182ffc5eff}}
    run: hl.swp.u u#3, a1, [a2, a3]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x6a4: 4d1e1b182ffc5eff}}
    run: hl.swp.u u#4, a1, [a2, a3]
  - name: SrcD1 is t#1
    given: {a0: 0x6d413b23a20e679f, a1: 0x4129b5d12e580791, a2: 0x56b, a3: -3, u: [28, 29, 30, 31], memory: {0x568: e9d5dca08319ec31}}
    run: hl.swp.u u#1, t#1, [u#3, u#4]
  - name: SrcD1 is t#2
    given: {a0: 0x6d413b23a20e679f, a1: 0x4129b5d12e580791, a2: 0x56b, a3: -3, t: [24], memory: {0x568: e9d5dca08319ec31}}
    run: hl.swp.u a0, t#2, [a2, a3]
  - name: SrcD1 is t#3
    given: {a0: 0x6d413b23a20e679f, a1: 0x4129b5d12e580791, a2: 0x56b, a3: -3, t: [24, 25], memory: {0x568: e9d5dca08319ec31}}
    run: hl.swp.u a0, t#3, [a2, a3]
  - name: SrcD1 is t#4
    given: {a0: 0x6d413b23a20e679f, a1: 0x4129b5d12e580791, a2: 0x56b, a3: -3, t: [24, 25, 26], memory: {0x568: e9d5dca08319ec31}}
    run: hl.swp.u a0, t#4, [a2, a3]
  - name: SrcD1 is u#1
    given: {a0: 0x6d413b23a20e679f, a1: 0x4129b5d12e580791, a2: 0x56b, a3: -3, t: [24, 25, 26, 27], memory: {0x568: e9d5dca08319ec31}}
    run: hl.swp.u t#1, u#1, [t#3, t#4]
  - name: SrcD1 is u#2
    given: {a0: 0x6d413b23a20e679f, a1: 0x4129b5d12e580791, a2: 0x56b, a3: -3, u: [28], memory: {0x568: e9d5dca08319ec31}}
    run: hl.swp.u a0, u#2, [a2, a3]
  - name: SrcD1 is u#3
    given: {a0: 0x6d413b23a20e679f, a1: 0x4129b5d12e580791, a2: 0x56b, a3: -3, u: [28, 29], memory: {0x568: e9d5dca08319ec31}}
    run: hl.swp.u a0, u#3, [a2, a3]
  - name: SrcD1 is u#4
    given: {a0: 0x6d413b23a20e679f, a1: 0x4129b5d12e580791, a2: 0x56b, a3: -3, u: [28, 29, 30], memory: {0x568: e9d5dca08319ec31}}
    run: hl.swp.u a0, u#4, [a2, a3]
  - name: SrcL is t#1
    given: {a0: 0xeea30b6f730b14b6, a1: 0x624828234c29b1e8, a2: 0x973, a3: 9, u: [28, 29, 30, 31], memory: {0x97c: 55a8ad974958b0a4}}
    run: hl.swp.u u#1, u#2, [t#1, u#4]
  - name: SrcL is t#2
    given: {a0: 0xeea30b6f730b14b6, a1: 0x624828234c29b1e8, a2: 0x973, a3: 9, t: [24], memory: {0x97c: 55a8ad974958b0a4}}
    run: hl.swp.u a0, a1, [t#2, a3]
  - name: SrcL is t#3
    given: {a0: 0xeea30b6f730b14b6, a1: 0x624828234c29b1e8, a2: 0x973, a3: 9, t: [24, 25], memory: {0x97c: 55a8ad974958b0a4}}
    run: hl.swp.u a0, a1, [t#3, a3]
  - name: SrcL is t#4
    given: {a0: 0xeea30b6f730b14b6, a1: 0x624828234c29b1e8, a2: 0x973, a3: 9, t: [24, 25, 26], memory: {0x97c: 55a8ad974958b0a4}}
    run: hl.swp.u a0, a1, [t#4, a3]
  - name: SrcL is u#1
    given: {a0: 0xeea30b6f730b14b6, a1: 0x624828234c29b1e8, a2: 0x973, a3: 9, t: [24, 25, 26, 27], memory: {0x97c: 55a8ad974958b0a4}}
    run: hl.swp.u t#1, t#2, [u#1, t#4]
  - name: SrcL is u#2
    given: {a0: 0xeea30b6f730b14b6, a1: 0x624828234c29b1e8, a2: 0x973, a3: 9, u: [28], memory: {0x97c: 55a8ad974958b0a4}}
    run: hl.swp.u a0, a1, [u#2, a3]
  - name: SrcL is u#3
    given: {a0: 0xeea30b6f730b14b6, a1: 0x624828234c29b1e8, a2: 0x973, a3: 9, u: [28, 29], memory: {0x97c: 55a8ad974958b0a4}}
    run: hl.swp.u a0, a1, [u#3, a3]
  - name: SrcL is u#4
    given: {a0: 0xeea30b6f730b14b6, a1: 0x624828234c29b1e8, a2: 0x973, a3: 9, u: [28, 29, 30], memory: {0x97c: 55a8ad974958b0a4}}
    run: hl.swp.u a0, a1, [u#4, a3]
  - name: SrcR is t#1
    given: {a0: 0xb488833ac0d7eefb, a1: 0x5a7adf05b45fcbb4, a2: 0x753, a3: 13, u: [28, 29, 30, 31], memory: {0x760: 0112f873d7955056}}
    run: hl.swp.u u#1, u#2, [u#3, t#1]
  - name: SrcR is t#2
    given: {a0: 0xb488833ac0d7eefb, a1: 0x5a7adf05b45fcbb4, a2: 0x753, a3: 13, t: [24], memory: {0x760: 0112f873d7955056}}
    run: hl.swp.u a0, a1, [a2, t#2]
  - name: SrcR is t#3
    given: {a0: 0xb488833ac0d7eefb, a1: 0x5a7adf05b45fcbb4, a2: 0x753, a3: 13, t: [24, 25], memory: {0x760: 0112f873d7955056}}
    run: hl.swp.u a0, a1, [a2, t#3]
  - name: SrcR is t#4
    given: {a0: 0xb488833ac0d7eefb, a1: 0x5a7adf05b45fcbb4, a2: 0x753, a3: 13, t: [24, 25, 26], memory: {0x760: 0112f873d7955056}}
    run: hl.swp.u a0, a1, [a2, t#4]
  - name: SrcR is u#1
    given: {a0: 0xb488833ac0d7eefb, a1: 0x5a7adf05b45fcbb4, a2: 0x753, a3: 13, t: [24, 25, 26, 27], memory: {0x760: 0112f873d7955056}}
    run: hl.swp.u t#1, t#2, [t#3, u#1]
  - name: SrcR is u#2
    given: {a0: 0xb488833ac0d7eefb, a1: 0x5a7adf05b45fcbb4, a2: 0x753, a3: 13, u: [28], memory: {0x760: 0112f873d7955056}}
    run: hl.swp.u a0, a1, [a2, u#2]
  - name: SrcR is u#3
    given: {a0: 0xb488833ac0d7eefb, a1: 0x5a7adf05b45fcbb4, a2: 0x753, a3: 13, u: [28, 29], memory: {0x760: 0112f873d7955056}}
    run: hl.swp.u a0, a1, [a2, u#3]
  - name: SrcR is u#4
    given: {a0: 0xb488833ac0d7eefb, a1: 0x5a7adf05b45fcbb4, a2: 0x753, a3: 13, u: [28, 29, 30], memory: {0x760: 0112f873d7955056}}
    run: hl.swp.u a0, a1, [a2, u#4]
