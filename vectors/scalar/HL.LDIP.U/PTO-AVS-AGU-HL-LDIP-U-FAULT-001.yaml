id: PTO-AVS-AGU-HL-LDIP-U-FAULT-001
summary: "HL.LDIP.U: faults, reissue, missing entries"
instruction: HL.LDIP.U
origin: avs fill, with the model's results
given: {a0: 0x5d9, a1: -91, a2: -91}
run: hl.ldip.u [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x465, memory: {0x461: 277e00265870e60f a50fc61b369d12ff}}
    run: hl.ldip.u [a0, -4], ->a1, a2
    expect: {fault: DataAlignment, address: 0x461}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x457, memory: {0x462: 6bef769e40fd7f80 f9c5281a4e2649bd}}
    run: hl.ldip.u [a0, 11], ->a1, a2
    expect: {fault: DataAlignment, address: 0x462}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x463, memory: {0x464: 8d3ab4cd00d9d97f 27cded063483f38b}}
    run: hl.ldip.u [a0, 1], ->a1, a2
    expect: {fault: DataAlignment, address: 0x464}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xfff, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xff8: dfcd0663f61431c1}}
    run: hl.ldip.u [a0, -7], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbeb, ring: 12, memory: {0xbf8: 817813e9aed08e01 0f9f97d6270f8111}}
    run: hl.ldip.u [a0, 13], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x10000046f}
    run: hl.ldip.u [a0, -15], ->a1, a2
    expect: {fault: DataPage, address: 0x100000460}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000465}
    run: hl.ldip.u [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000460}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800457}
    run: hl.ldip.u [a0, 9], ->a1, a2
    expect: {fault: DataPage, address: 0x800460}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x7d4, a0: 0xfec, a3: 0x200, handled_traps: 1, memory: {0x7e0: e79c4ac59ee14422 ef7b1628e0589bda}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.ldip.u [a0, 12], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldip.u [a0, 12], ->a1, a2
    expect: {tpc: 0x106, a0: 0x7d4, a1: 0x2244e19ec54a9ce7, a2: 0xda9b58e028167bef}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x5e8: 8f6cb780facb51b1 197c6883f26b1ed1}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.ldip.u [t#1, 15], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.ldip.u [t#2, 15], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.ldip.u [t#3, 15], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.ldip.u [t#4, 15], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.ldip.u [u#1, 15], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.ldip.u [u#2, 15], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.ldip.u [u#3, 15], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.ldip.u [u#4, 15], ->a1, a2
