id: PTO-AVS-AGU-HL-SDI-PO-FAULT-001
summary: "HL.SDI.PO: faults, reissue, missing entries"
instruction: HL.SDI.PO
origin: avs fill, with the model's results
given: {a0: 0xdeded340ffb56c0a, a1: 0x7f0, a2: -91}
run: hl.sdi.po a0, [a1, 10], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xb6da1cde50a6f966, a1: 0x4e9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4e9: b10b0d580b0042cb}}
    run: hl.sdi.po a0, [a1, 7], ->t
    expect: {fault: DataAlignment, address: 0x4e9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x9cc1e69d42026406, a1: 0x4ea, memory: {0x4ea: 13dc8a31e8e53539}}
    run: hl.sdi.po a0, [a1, -10], ->a2
    expect: {fault: DataAlignment, address: 0x4ea}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x3a952b8dd60201d9, a1: 0x4ec, memory: {0x4ec: 2fcb390ec3f67de3}}
    expect: {fault: DataAlignment, address: 0x4ec}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x66a771e108bb524f, a1: -1}
    run: hl.sdi.po a0, [a1, 0], ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xba221e2f1a5eba7e, a1: 0x1000}
    run: hl.sdi.po a0, [a1, 11], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x99f936fb4e1a720d, a1: 0xc00, ring: 7, memory: {0xc00: fd6aed269c944daa}}
    run: hl.sdi.po a0, [a1, 1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xec933b526a147264, a1: 0x1000004e8}
    run: hl.sdi.po a0, [a1, 12], ->a2
    expect: {fault: DataPage, address: 0x1000004e8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xe6073cd547f2dc08, a1: 0x80000000000004e8}
    run: hl.sdi.po a0, [a1, -6], ->a2
    expect: {fault: DataPage, address: 0x80000000000004e8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xfeea451f2ef21c4f, a1: -8}
    run: hl.sdi.po a0, [a1, 0], ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8418964fbf119189, a1: 0x800004e8}
    expect: {fault: DataPage, address: 0x800004e8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x570, a0: 0xaf3beb328b5f87de, a1: 0x571, a3: 0x200, handled_traps: 1, memory: {0x570: f1ee4ecdb9c1ba98}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sdi.po a0, [a1, 13], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sdi.po a0, [a1, 13], ->a2
    expect: {tpc: 0x106, a1: 0x570, a2: 0x5d8, memory: {0x570: de875f8b32eb3baf}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x7f0: cda86fab9985f2df}}
    run: hl.sdi.po t#1, [u#2, -1], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x7f0: cda86fab9985f2df}}
    run: hl.sdi.po t#2, [a1, -1], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x7f0: cda86fab9985f2df}}
    run: hl.sdi.po t#3, [a1, -1], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x7f0: cda86fab9985f2df}}
    run: hl.sdi.po t#4, [a1, -1], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x7f0: cda86fab9985f2df}}
    run: hl.sdi.po u#1, [t#2, -1], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x7f0: cda86fab9985f2df}}
    run: hl.sdi.po u#2, [a1, -1], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x7f0: cda86fab9985f2df}}
    run: hl.sdi.po u#3, [a1, -1], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x7f0: cda86fab9985f2df}}
    run: hl.sdi.po u#4, [a1, -1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x11195d86e246da4c, a1: 0xa30, u: [28, 29, 30, 31], memory: {0xa30: 65759e7c38e820c1}}
    run: hl.sdi.po u#1, [t#1, -14], ->a2
  - name: SrcR is t#2
    given: {a0: 0x11195d86e246da4c, a1: 0xa30, t: [24], memory: {0xa30: 65759e7c38e820c1}}
    run: hl.sdi.po a0, [t#2, -14], ->a2
  - name: SrcR is t#3
    given: {a0: 0x11195d86e246da4c, a1: 0xa30, t: [24, 25], memory: {0xa30: 65759e7c38e820c1}}
    run: hl.sdi.po a0, [t#3, -14], ->a2
  - name: SrcR is t#4
    given: {a0: 0x11195d86e246da4c, a1: 0xa30, t: [24, 25, 26], memory: {0xa30: 65759e7c38e820c1}}
    run: hl.sdi.po a0, [t#4, -14], ->a2
  - name: SrcR is u#1
    given: {a0: 0x11195d86e246da4c, a1: 0xa30, t: [24, 25, 26, 27], memory: {0xa30: 65759e7c38e820c1}}
    run: hl.sdi.po t#1, [u#1, -14], ->a2
  - name: SrcR is u#2
    given: {a0: 0x11195d86e246da4c, a1: 0xa30, u: [28], memory: {0xa30: 65759e7c38e820c1}}
    run: hl.sdi.po a0, [u#2, -14], ->a2
  - name: SrcR is u#3
    given: {a0: 0x11195d86e246da4c, a1: 0xa30, u: [28, 29], memory: {0xa30: 65759e7c38e820c1}}
    run: hl.sdi.po a0, [u#3, -14], ->a2
  - name: SrcR is u#4
    given: {a0: 0x11195d86e246da4c, a1: 0xa30, u: [28, 29, 30], memory: {0xa30: 65759e7c38e820c1}}
    run: hl.sdi.po a0, [u#4, -14], ->a2
