id: PTO-AVS-AGU-SH-U-FAULT-001
summary: "SH.U: faults, reissue, missing entries"
instruction: SH.U
origin: avs fill, with the model's results
given: {a0: 0xd8233a76662201d7, a1: 0x6b0}
run: sh.u a0, [a1, a2]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xc67b209d78750ff5, a1: 0x764, a2: 13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x771: 2db6}}
    expect: {fault: DataAlignment, address: 0x771}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xcce1582ed9417651, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x61b00bf41a66b977, a1: 0x1004, a2: -4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x180049525bf4d4ae, a1: 0xc0d, a2: -13, ring: 2, memory: {0xc00: f715}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x3e4ea3b4dc297750, a1: 0x100000769, a2: 7}
    expect: {fault: DataPage, address: 0x100000770}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x677f5cd622c3d73a, a1: 0x8000000000000761, a2: 15}
    expect: {fault: DataPage, address: 0x8000000000000770}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x96d129dfd4cbdfc3, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xb22a3691a6ae6fae, a1: 0x800000000076a, a2: 6}
    expect: {fault: DataPage, address: 0x8000000000770}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x5f4, a0: 0x7e238004fd5e73e5, a1: 0x5f5, a2: -4, a3: 0x200, handled_traps: 1, memory: {0x5f0: c3f1}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; sh.u a0, [a1, a2]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sh.u a0, [a1, a2]
    expect: {tpc: 0x104, a1: 0x5f4, memory: {0x5f0: e573}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 10}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6ba: eb73}}
    run: sh.u t#1, [u#2, u#3]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x6ba: eb73}}
    run: sh.u t#2, [a1, a2]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x6ba: eb73}}
    run: sh.u t#3, [a1, a2]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x6ba: eb73}}
    run: sh.u t#4, [a1, a2]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6ba: eb73}}
    run: sh.u u#1, [t#2, t#3]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x6ba: eb73}}
    run: sh.u u#2, [a1, a2]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x6ba: eb73}}
    run: sh.u u#3, [a1, a2]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x6ba: eb73}}
    run: sh.u u#4, [a1, a2]
  - name: SrcL is t#1
    given: {a0: 0x70d21238e0a8d62f, a1: 0x933, a2: 1, u: [28, 29, 30, 31], memory: {0x934: 556e}}
    run: sh.u u#1, [t#1, u#3]
  - name: SrcL is t#2
    given: {a0: 0x70d21238e0a8d62f, a1: 0x933, a2: 1, t: [24], memory: {0x934: 556e}}
    run: sh.u a0, [t#2, a2]
  - name: SrcL is t#3
    given: {a0: 0x70d21238e0a8d62f, a1: 0x933, a2: 1, t: [24, 25], memory: {0x934: 556e}}
    run: sh.u a0, [t#3, a2]
  - name: SrcL is t#4
    given: {a0: 0x70d21238e0a8d62f, a1: 0x933, a2: 1, t: [24, 25, 26], memory: {0x934: 556e}}
    run: sh.u a0, [t#4, a2]
  - name: SrcL is u#1
    given: {a0: 0x70d21238e0a8d62f, a1: 0x933, a2: 1, t: [24, 25, 26, 27], memory: {0x934: 556e}}
    run: sh.u t#1, [u#1, t#3]
  - name: SrcL is u#2
    given: {a0: 0x70d21238e0a8d62f, a1: 0x933, a2: 1, u: [28], memory: {0x934: 556e}}
    run: sh.u a0, [u#2, a2]
  - name: SrcL is u#3
    given: {a0: 0x70d21238e0a8d62f, a1: 0x933, a2: 1, u: [28, 29], memory: {0x934: 556e}}
    run: sh.u a0, [u#3, a2]
  - name: SrcL is u#4
    given: {a0: 0x70d21238e0a8d62f, a1: 0x933, a2: 1, u: [28, 29, 30], memory: {0x934: 556e}}
    run: sh.u a0, [u#4, a2]
  - name: SrcR is t#1
    given: {a0: 0x3862ee58d4001435, a1: 0x9f9, a2: 15, u: [28, 29, 30, 31], memory: {0xa08: a712}}
    run: sh.u u#1, [u#2, t#1]
  - name: SrcR is t#2
    given: {a0: 0x3862ee58d4001435, a1: 0x9f9, a2: 15, t: [24], memory: {0xa08: a712}}
    run: sh.u a0, [a1, t#2]
  - name: SrcR is t#3
    given: {a0: 0x3862ee58d4001435, a1: 0x9f9, a2: 15, t: [24, 25], memory: {0xa08: a712}}
    run: sh.u a0, [a1, t#3]
  - name: SrcR is t#4
    given: {a0: 0x3862ee58d4001435, a1: 0x9f9, a2: 15, t: [24, 25, 26], memory: {0xa08: a712}}
    run: sh.u a0, [a1, t#4]
  - name: SrcR is u#1
    given: {a0: 0x3862ee58d4001435, a1: 0x9f9, a2: 15, t: [24, 25, 26, 27], memory: {0xa08: a712}}
    run: sh.u t#1, [t#2, u#1]
  - name: SrcR is u#2
    given: {a0: 0x3862ee58d4001435, a1: 0x9f9, a2: 15, u: [28], memory: {0xa08: a712}}
    run: sh.u a0, [a1, u#2]
  - name: SrcR is u#3
    given: {a0: 0x3862ee58d4001435, a1: 0x9f9, a2: 15, u: [28, 29], memory: {0xa08: a712}}
    run: sh.u a0, [a1, u#3]
  - name: SrcR is u#4
    given: {a0: 0x3862ee58d4001435, a1: 0x9f9, a2: 15, u: [28, 29, 30], memory: {0xa08: a712}}
    run: sh.u a0, [a1, u#4]
