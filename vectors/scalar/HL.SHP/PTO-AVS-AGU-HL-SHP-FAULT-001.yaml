id: PTO-AVS-AGU-HL-SHP-FAULT-001
summary: "HL.SHP: faults, reissue, missing entries"
instruction: HL.SHP
origin: avs fill, with the model's results
given: {a0: 0xdcc756a3cf854a41, a1: 0xe168558a41ef7266, a2: 0x554}
run: hl.shp a0, a1, [a2, a3<<1]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xf4a196864ebb4841, a1: 0xd657c4ad4edd19b8, a2: 0x595, a3: -6, memory: {0x589: a9710bff}}
    expect: {fault: DataAlignment, address: 0x589}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x881e02253af8f9ca, a1: 0x6d6132336c1a006a, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xae6795218683215a, a1: 0x6abb0386134266af, a2: 0x100c, a3: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: 6f03}}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbd22d382c4593788, a1: 0xad497d5970abd66e, a2: 0xc12, a3: -10, ring: 2, memory: {0xbfe: c5cba554}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xf74f247bcb030914, a1: 0x61b2f88eebc0911e, a2: 0x100000584, a3: 2}
    expect: {fault: DataPage, address: 0x100000588}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x96ef080d587cd6c, a1: 0x4c78a83f17e23ddd, a2: 0x8000000000000576, a3: 9}
    expect: {fault: DataPage, address: 0x8000000000000588}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x16d9c3e149f43721, a1: 0x6e3b9eb8f2d6f069, a2: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xb6b49046355e22f3, a1: 0x6f82d85d148b7335, a2: 0x4000000005a0, a3: -12}
    expect: {fault: DataPage, address: 0x400000000588}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x86a, a0: 0x6de0d62d04cf37dd, a1: 0xb1c8dbc4f3fe2584, a2: 0x1008, a3: -5, a4: 0x200, handled_traps: 1, memory: {0x860: 5915eb78}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.shp a0, a1, [a2, a3<<1]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.shp a0, a1, [a2, a3<<1]
    expect: {tpc: 0x106, a2: 0x86a, memory: {0x860: dd378425}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a3: -11}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x53e: bf6f4b1e}}
    run: hl.shp t#1, u#2, [u#3, u#4<<1]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x53e: bf6f4b1e}}
    run: hl.shp t#2, a1, [a2, a3<<1]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x53e: bf6f4b1e}}
    run: hl.shp t#3, a1, [a2, a3<<1]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x53e: bf6f4b1e}}
    run: hl.shp t#4, a1, [a2, a3<<1]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x53e: bf6f4b1e}}
    run: hl.shp u#1, t#2, [t#3, t#4<<1]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x53e: bf6f4b1e}}
    run: hl.shp u#2, a1, [a2, a3<<1]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x53e: bf6f4b1e}}
    run: hl.shp u#3, a1, [a2, a3<<1]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x53e: bf6f4b1e}}
    run: hl.shp u#4, a1, [a2, a3<<1]
  - name: SrcD1 is t#1
    given: {a0: 0x555b3807e02774da, a1: 0x1b158ad162256a66, a2: 0x970, a3: -2, u: [28, 29, 30, 31], memory: {0x96c: ed02ed07}}
    run: hl.shp u#1, t#1, [u#3, u#4<<1]
  - name: SrcD1 is t#2
    given: {a0: 0x555b3807e02774da, a1: 0x1b158ad162256a66, a2: 0x970, a3: -2, t: [24], memory: {0x96c: ed02ed07}}
    run: hl.shp a0, t#2, [a2, a3<<1]
  - name: SrcD1 is t#3
    given: {a0: 0x555b3807e02774da, a1: 0x1b158ad162256a66, a2: 0x970, a3: -2, t: [24, 25], memory: {0x96c: ed02ed07}}
    run: hl.shp a0, t#3, [a2, a3<<1]
  - name: SrcD1 is t#4
    given: {a0: 0x555b3807e02774da, a1: 0x1b158ad162256a66, a2: 0x970, a3: -2, t: [24, 25, 26], memory: {0x96c: ed02ed07}}
    run: hl.shp a0, t#4, [a2, a3<<1]
  - name: SrcD1 is u#1
    given: {a0: 0x555b3807e02774da, a1: 0x1b158ad162256a66, a2: 0x970, a3: -2, t: [24, 25, 26, 27], memory: {0x96c: ed02ed07}}
    run: hl.shp t#1, u#1, [t#3, t#4<<1]
  - name: SrcD1 is u#2
    given: {a0: 0x555b3807e02774da, a1: 0x1b158ad162256a66, a2: 0x970, a3: -2, u: [28], memory: {0x96c: ed02ed07}}
    run: hl.shp a0, u#2, [a2, a3<<1]
  - name: SrcD1 is u#3
    given: {a0: 0x555b3807e02774da, a1: 0x1b158ad162256a66, a2: 0x970, a3: -2, u: [28, 29], memory: {0x96c: ed02ed07}}
    run: hl.shp a0, u#3, [a2, a3<<1]
  - name: SrcD1 is u#4
    given: {a0: 0x555b3807e02774da, a1: 0x1b158ad162256a66, a2: 0x970, a3: -2, u: [28, 29, 30], memory: {0x96c: ed02ed07}}
    run: hl.shp a0, u#4, [a2, a3<<1]
  - name: SrcL is t#1
    given: {a0: 0xfbf14e336f89a0ac, a1: 0x75bb9c2a67b37a71, a2: 0x6f0, a3: -8, u: [28, 29, 30, 31], memory: {0x6e0: 5d1041e8}}
    run: hl.shp u#1, u#2, [t#1, u#4<<1]
  - name: SrcL is t#2
    given: {a0: 0xfbf14e336f89a0ac, a1: 0x75bb9c2a67b37a71, a2: 0x6f0, a3: -8, t: [24], memory: {0x6e0: 5d1041e8}}
    run: hl.shp a0, a1, [t#2, a3<<1]
  - name: SrcL is t#3
    given: {a0: 0xfbf14e336f89a0ac, a1: 0x75bb9c2a67b37a71, a2: 0x6f0, a3: -8, t: [24, 25], memory: {0x6e0: 5d1041e8}}
    run: hl.shp a0, a1, [t#3, a3<<1]
  - name: SrcL is t#4
    given: {a0: 0xfbf14e336f89a0ac, a1: 0x75bb9c2a67b37a71, a2: 0x6f0, a3: -8, t: [24, 25, 26], memory: {0x6e0: 5d1041e8}}
    run: hl.shp a0, a1, [t#4, a3<<1]
  - name: SrcL is u#1
    given: {a0: 0xfbf14e336f89a0ac, a1: 0x75bb9c2a67b37a71, a2: 0x6f0, a3: -8, t: [24, 25, 26, 27], memory: {0x6e0: 5d1041e8}}
    run: hl.shp t#1, t#2, [u#1, t#4<<1]
  - name: SrcL is u#2
    given: {a0: 0xfbf14e336f89a0ac, a1: 0x75bb9c2a67b37a71, a2: 0x6f0, a3: -8, u: [28], memory: {0x6e0: 5d1041e8}}
    run: hl.shp a0, a1, [u#2, a3<<1]
  - name: SrcL is u#3
    given: {a0: 0xfbf14e336f89a0ac, a1: 0x75bb9c2a67b37a71, a2: 0x6f0, a3: -8, u: [28, 29], memory: {0x6e0: 5d1041e8}}
    run: hl.shp a0, a1, [u#3, a3<<1]
  - name: SrcL is u#4
    given: {a0: 0xfbf14e336f89a0ac, a1: 0x75bb9c2a67b37a71, a2: 0x6f0, a3: -8, u: [28, 29, 30], memory: {0x6e0: 5d1041e8}}
    run: hl.shp a0, a1, [u#4, a3<<1]
  - name: SrcR is t#1
    given: {a0: 0x269ff088f5667246, a1: 0x7c850bd74984fb46, a2: 0x9c4, a3: -12, u: [28, 29, 30, 31], memory: {0x9ac: 914b89f9}}
    run: hl.shp u#1, u#2, [u#3, t#1<<1]
  - name: SrcR is t#2
    given: {a0: 0x269ff088f5667246, a1: 0x7c850bd74984fb46, a2: 0x9c4, a3: -12, t: [24], memory: {0x9ac: 914b89f9}}
    run: hl.shp a0, a1, [a2, t#2<<1]
  - name: SrcR is t#3
    given: {a0: 0x269ff088f5667246, a1: 0x7c850bd74984fb46, a2: 0x9c4, a3: -12, t: [24, 25], memory: {0x9ac: 914b89f9}}
    run: hl.shp a0, a1, [a2, t#3<<1]
  - name: SrcR is t#4
    given: {a0: 0x269ff088f5667246, a1: 0x7c850bd74984fb46, a2: 0x9c4, a3: -12, t: [24, 25, 26], memory: {0x9ac: 914b89f9}}
    run: hl.shp a0, a1, [a2, t#4<<1]
  - name: SrcR is u#1
    given: {a0: 0x269ff088f5667246, a1: 0x7c850bd74984fb46, a2: 0x9c4, a3: -12, t: [24, 25, 26, 27], memory: {0x9ac: 914b89f9}}
    run: hl.shp t#1, t#2, [t#3, u#1<<1]
  - name: SrcR is u#2
    given: {a0: 0x269ff088f5667246, a1: 0x7c850bd74984fb46, a2: 0x9c4, a3: -12, u: [28], memory: {0x9ac: 914b89f9}}
    run: hl.shp a0, a1, [a2, u#2<<1]
  - name: SrcR is u#3
    given: {a0: 0x269ff088f5667246, a1: 0x7c850bd74984fb46, a2: 0x9c4, a3: -12, u: [28, 29], memory: {0x9ac: 914b89f9}}
    run: hl.shp a0, a1, [a2, u#3<<1]
  - name: SrcR is u#4
    given: {a0: 0x269ff088f5667246, a1: 0x7c850bd74984fb46, a2: 0x9c4, a3: -12, u: [28, 29, 30], memory: {0x9ac: 914b89f9}}
    run: hl.shp a0, a1, [a2, u#4<<1]
