id: PTO-AVS-AGU-HL-SDI-U-FAULT-001
summary: "HL.SDI.U: faults, reissue, missing entries"
instruction: HL.SDI.U
origin: avs fill, with the model's results
given: {a0: 0xe3d19a35f4e63539, a1: 0x75c}
run: hl.sdi.u a0, [a1, 10]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x3e69f6560ef8d2c5, a1: 0x8bd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8b1: 115e37f85d6b16b6}}
    run: hl.sdi.u a0, [a1, -12]
    expect: {fault: DataAlignment, address: 0x8b1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x6b37ab964e77c902, a1: 0x8ba, memory: {0x8b2: 0fa40c76e5a61317}}
    run: hl.sdi.u a0, [a1, -8]
    expect: {fault: DataAlignment, address: 0x8b2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x2cb39357a61f1225, a1: 0x8aa, memory: {0x8b4: 5fe29a0853a6e6cd}}
    expect: {fault: DataAlignment, address: 0x8b4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xe69b81e0f21c832b, a1: -1}
    run: hl.sdi.u a0, [a1, 0]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x220ea8f4448456b8, a1: 0xff4}
    run: hl.sdi.u a0, [a1, 12]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xf680daa4b6fc54d2, a1: 0xc0a, ring: 2, memory: {0xc00: b58f23006cfa2273}}
    run: hl.sdi.u a0, [a1, -10]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x4a1d86c6d9f642b4, a1: 0x1000008ae}
    run: hl.sdi.u a0, [a1, 2]
    expect: {fault: DataPage, address: 0x1000008b0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x5cdf704a9c8d9d85, a1: 0x80000000000008b9}
    run: hl.sdi.u a0, [a1, -9]
    expect: {fault: DataPage, address: 0x80000000000008b0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xc82614b513ee942c, a1: -8}
    run: hl.sdi.u a0, [a1, 0]
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xc53b8bd17882373e, a1: 0x800008a6}
    expect: {fault: DataPage, address: 0x800008b0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x5d3, a0: 0xe221dadb031680fa, a1: 0x5d4, a2: 0x200, handled_traps: 1, memory: {0x5d8: 31ecd46957f65199}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.sdi.u a0, [a1, 5]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sdi.u a0, [a1, 5]
    expect: {tpc: 0x106, a1: 0x5d3, memory: {0x5d8: fa801603dbda21e2}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x750: cb93140ced395d9a}}
    run: hl.sdi.u t#1, [u#2, -12]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x750: cb93140ced395d9a}}
    run: hl.sdi.u t#2, [a1, -12]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x750: cb93140ced395d9a}}
    run: hl.sdi.u t#3, [a1, -12]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x750: cb93140ced395d9a}}
    run: hl.sdi.u t#4, [a1, -12]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x750: cb93140ced395d9a}}
    run: hl.sdi.u u#1, [t#2, -12]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x750: cb93140ced395d9a}}
    run: hl.sdi.u u#2, [a1, -12]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x750: cb93140ced395d9a}}
    run: hl.sdi.u u#3, [a1, -12]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x750: cb93140ced395d9a}}
    run: hl.sdi.u u#4, [a1, -12]
  - name: SrcR is t#1
    given: {a0: 0xe552c9ebedd43402, a1: 0x9ce, u: [28, 29, 30, 31], memory: {0x9c0: 51408b1cf946e12f}}
    run: hl.sdi.u u#1, [t#1, -14]
  - name: SrcR is t#2
    given: {a0: 0xe552c9ebedd43402, a1: 0x9ce, t: [24], memory: {0x9c0: 51408b1cf946e12f}}
    run: hl.sdi.u a0, [t#2, -14]
  - name: SrcR is t#3
    given: {a0: 0xe552c9ebedd43402, a1: 0x9ce, t: [24, 25], memory: {0x9c0: 51408b1cf946e12f}}
    run: hl.sdi.u a0, [t#3, -14]
  - name: SrcR is t#4
    given: {a0: 0xe552c9ebedd43402, a1: 0x9ce, t: [24, 25, 26], memory: {0x9c0: 51408b1cf946e12f}}
    run: hl.sdi.u a0, [t#4, -14]
  - name: SrcR is u#1
    given: {a0: 0xe552c9ebedd43402, a1: 0x9ce, t: [24, 25, 26, 27], memory: {0x9c0: 51408b1cf946e12f}}
    run: hl.sdi.u t#1, [u#1, -14]
  - name: SrcR is u#2
    given: {a0: 0xe552c9ebedd43402, a1: 0x9ce, u: [28], memory: {0x9c0: 51408b1cf946e12f}}
    run: hl.sdi.u a0, [u#2, -14]
  - name: SrcR is u#3
    given: {a0: 0xe552c9ebedd43402, a1: 0x9ce, u: [28, 29], memory: {0x9c0: 51408b1cf946e12f}}
    run: hl.sdi.u a0, [u#3, -14]
  - name: SrcR is u#4
    given: {a0: 0xe552c9ebedd43402, a1: 0x9ce, u: [28, 29, 30], memory: {0x9c0: 51408b1cf946e12f}}
    run: hl.sdi.u a0, [u#4, -14]
