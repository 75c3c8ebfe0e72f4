id: PTO-AVS-AGU-HL-LWIP-FAULT-001
summary: "HL.LWIP: faults, reissue, missing entries"
instruction: HL.LWIP
origin: avs fill, with the model's results
given: {a0: 0x520, a1: -91, a2: -91}
run: hl.lwip [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x5f1, memory: {0x629: 631f7344addbfa84}}
    run: hl.lwip [a0, 14], ->a1, a2
    expect: {fault: DataAlignment, address: 0x629}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x61e, memory: {0x62a: 3f1a75edb13aac06}}
    run: hl.lwip [a0, 3], ->a1, a2
    expect: {fault: DataAlignment, address: 0x62a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1034, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: 5515685b}}
    run: hl.lwip [a0, -14], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 6, memory: {0xbfc: 6336d3f53f9070e5}}
    run: hl.lwip [a0, -1], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000614}
    run: hl.lwip [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x100000628}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000005ec}
    run: hl.lwip [a0, 15], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000628}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000654}
    run: hl.lwip [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0x1000628}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xb04, a0: 0x1038, a3: 0x200, handled_traps: 1, memory: {0xac8: af926e959dd287d6}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwip [a0, -15], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwip [a0, -15], ->a1, a2
    expect: {tpc: 0x106, a0: 0xb04, a1: 0xffffffff956e92af, a2: 0xffffffffd687d29d}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x4ec: 6deb7c2355a1d4f4}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwip [t#1, -13], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwip [t#2, -13], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwip [t#3, -13], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwip [t#4, -13], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwip [u#1, -13], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwip [u#2, -13], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwip [u#3, -13], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwip [u#4, -13], ->a1, a2
