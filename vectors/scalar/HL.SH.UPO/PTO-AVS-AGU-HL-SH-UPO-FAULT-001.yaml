id: PTO-AVS-AGU-HL-SH-UPO-FAULT-001
summary: "HL.SH.UPO: faults, reissue, missing entries"
instruction: HL.SH.UPO
origin: avs fill, with the model's results
given: {a0: 0x6bcf5d08011e7908, a1: 0xa48, a3: -91}
run: hl.sh.upo a0, [a1, a2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x8668268cb17473d3, a1: 0x781, a2: -12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x781: 4d11}}
    run: hl.sh.upo a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x781}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x1b3154a59f440c0c, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x3bd6d08152a12f44, a1: 0x1000, a2: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x7ad92382f5bb6cb2, a1: 0xc00, a2: -14, ring: 2, memory: {0xc00: 8918}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x560aa405f9640943, a1: 0x100000780, a2: -15}
    expect: {fault: DataPage, address: 0x100000780}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x2f93a1bdc3ee4fe1, a1: 0x8000000000000780, a2: -15}
    expect: {fault: DataPage, address: 0x8000000000000780}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x405fbc894ec8cb03, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xad4cf4baef138f8c, a1: 0x8000000780, a2: 4}
    expect: {fault: DataPage, address: 0x8000000780}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa68, a0: 0xadaea8d90319c6b2, a1: 0xa69, a2: -7, a4: 0x200, handled_traps: 1, memory: {0xa68: 73fe}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sh.upo a0, [a1, a2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sh.upo a0, [a1, a2], ->a3
    expect: {tpc: 0x106, a1: 0xa68, a3: 0xa61, memory: {0xa68: b2c6}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -5}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa48: 2b0a}}
    run: hl.sh.upo t#1, [u#2, u#3], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0xa48: 2b0a}}
    run: hl.sh.upo t#2, [a1, a2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0xa48: 2b0a}}
    run: hl.sh.upo t#3, [a1, a2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0xa48: 2b0a}}
    run: hl.sh.upo t#4, [a1, a2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa48: 2b0a}}
    run: hl.sh.upo u#1, [t#2, t#3], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0xa48: 2b0a}}
    run: hl.sh.upo u#2, [a1, a2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0xa48: 2b0a}}
    run: hl.sh.upo u#3, [a1, a2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0xa48: 2b0a}}
    run: hl.sh.upo u#4, [a1, a2], ->a3
  - name: SrcL is t#1
    given: {a0: 0x90ac979de5c9a8d1, a1: 0x9d8, a2: 6, u: [28, 29, 30, 31], memory: {0x9d8: 29be}}
    run: hl.sh.upo u#1, [t#1, u#3], ->a3
  - name: SrcL is t#2
    given: {a0: 0x90ac979de5c9a8d1, a1: 0x9d8, a2: 6, t: [24], memory: {0x9d8: 29be}}
    run: hl.sh.upo a0, [t#2, a2], ->a3
  - name: SrcL is t#3
    given: {a0: 0x90ac979de5c9a8d1, a1: 0x9d8, a2: 6, t: [24, 25], memory: {0x9d8: 29be}}
    run: hl.sh.upo a0, [t#3, a2], ->a3
  - name: SrcL is t#4
    given: {a0: 0x90ac979de5c9a8d1, a1: 0x9d8, a2: 6, t: [24, 25, 26], memory: {0x9d8: 29be}}
    run: hl.sh.upo a0, [t#4, a2], ->a3
  - name: SrcL is u#1
    given: {a0: 0x90ac979de5c9a8d1, a1: 0x9d8, a2: 6, t: [24, 25, 26, 27], memory: {0x9d8: 29be}}
    run: hl.sh.upo t#1, [u#1, t#3], ->a3
  - name: SrcL is u#2
    given: {a0: 0x90ac979de5c9a8d1, a1: 0x9d8, a2: 6, u: [28], memory: {0x9d8: 29be}}
    run: hl.sh.upo a0, [u#2, a2], ->a3
  - name: SrcL is u#3
    given: {a0: 0x90ac979de5c9a8d1, a1: 0x9d8, a2: 6, u: [28, 29], memory: {0x9d8: 29be}}
    run: hl.sh.upo a0, [u#3, a2], ->a3
  - name: SrcL is u#4
    given: {a0: 0x90ac979de5c9a8d1, a1: 0x9d8, a2: 6, u: [28, 29, 30], memory: {0x9d8: 29be}}
    run: hl.sh.upo a0, [u#4, a2], ->a3
  - name: SrcR is t#1
    given: {a0: 0xf30266cdeeec4b7, a1: 0x81a, a2: 7, u: [28, 29, 30, 31], memory: {0x81a: 8f31}}
    run: hl.sh.upo u#1, [u#2, t#1], ->a3
  - name: SrcR is t#2
    given: {a0: 0xf30266cdeeec4b7, a1: 0x81a, a2: 7, t: [24], memory: {0x81a: 8f31}}
    run: hl.sh.upo a0, [a1, t#2], ->a3
  - name: SrcR is t#3
    given: {a0: 0xf30266cdeeec4b7, a1: 0x81a, a2: 7, t: [24, 25], memory: {0x81a: 8f31}}
    run: hl.sh.upo a0, [a1, t#3], ->a3
  - name: SrcR is t#4
    given: {a0: 0xf30266cdeeec4b7, a1: 0x81a, a2: 7, t: [24, 25, 26], memory: {0x81a: 8f31}}
    run: hl.sh.upo a0, [a1, t#4], ->a3
  - name: SrcR is u#1
    given: {a0: 0xf30266cdeeec4b7, a1: 0x81a, a2: 7, t: [24, 25, 26, 27], memory: {0x81a: 8f31}}
    run: hl.sh.upo t#1, [t#2, u#1], ->a3
  - name: SrcR is u#2
    given: {a0: 0xf30266cdeeec4b7, a1: 0x81a, a2: 7, u: [28], memory: {0x81a: 8f31}}
    run: hl.sh.upo a0, [a1, u#2], ->a3
  - name: SrcR is u#3
    given: {a0: 0xf30266cdeeec4b7, a1: 0x81a, a2: 7, u: [28, 29], memory: {0x81a: 8f31}}
    run: hl.sh.upo a0, [a1, u#3], ->a3
  - name: SrcR is u#4
    given: {a0: 0xf30266cdeeec4b7, a1: 0x81a, a2: 7, u: [28, 29, 30], memory: {0x81a: 8f31}}
    run: hl.sh.upo a0, [a1, u#4], ->a3
