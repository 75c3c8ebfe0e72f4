id: PTO-AVS-AGU-HL-SD-UPO-FAULT-001
summary: "HL.SD.UPO: faults, reissue, missing entries"
instruction: HL.SD.UPO
origin: avs fill, with the model's results
given: {a0: 0xbac231c3c119f310, a1: 0x608, a3: -91}
run: hl.sd.upo a0, [a1, a2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xab5b9c784bc5bef3, a1: 0x8b9, a2: 13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8b9: 839f76c59bd8084d}}
    run: hl.sd.upo a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x8b9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x2a0147a55bad95e3, a1: 0x8ba, a2: 10, memory: {0x8ba: e55709a6bbcb60ed}}
    expect: {fault: DataAlignment, address: 0x8ba}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xa24029d118eed52d, a1: 0x8bc, a2: -6, memory: {0x8bc: f53cc515150b06d6}}
    expect: {fault: DataAlignment, address: 0x8bc}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xece5441be3d5ce30, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xb1575dbce474ba66, a1: 0x1000, a2: -7}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x9115813460e551bf, a1: 0xc00, a2: 13, ring: 2, memory: {0xc00: 210d79d571de019e}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x8ff168da4dc8994f, a1: 0x1000008b8, a2: -3}
    expect: {fault: DataPage, address: 0x1000008b8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xdcf0d43d844aa6c4, a1: 0x80000000000008b8, a2: -4}
    expect: {fault: DataPage, address: 0x80000000000008b8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x2ab7b5ab5f3dc3d1, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x7659717b179ebcc8, a1: 0x10000000000008b8, a2: 1}
    expect: {fault: DataPage, address: 0x10000000000008b8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x9c0, a0: 0x66b3c630c8c6ddc, a1: 0x9c1, a2: -3, a4: 0x200, handled_traps: 1, memory: {0x9c0: b31fafa4791ef3bd}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sd.upo a0, [a1, a2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sd.upo a0, [a1, a2], ->a3
    expect: {tpc: 0x106, a1: 0x9c0, a3: 0x9bd, memory: {0x9c0: dc6d8c0c633c6b06}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 10}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x608: bfa9256bda057557}}
    run: hl.sd.upo t#1, [u#2, u#3], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x608: bfa9256bda057557}}
    run: hl.sd.upo t#2, [a1, a2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x608: bfa9256bda057557}}
    run: hl.sd.upo t#3, [a1, a2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x608: bfa9256bda057557}}
    run: hl.sd.upo t#4, [a1, a2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x608: bfa9256bda057557}}
    run: hl.sd.upo u#1, [t#2, t#3], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x608: bfa9256bda057557}}
    run: hl.sd.upo u#2, [a1, a2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x608: bfa9256bda057557}}
    run: hl.sd.upo u#3, [a1, a2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x608: bfa9256bda057557}}
    run: hl.sd.upo u#4, [a1, a2], ->a3
  - name: SrcL is t#1
    given: {a0: 0x6f25bd7876977df2, a1: 0x808, a2: -15, u: [28, 29, 30, 31], memory: {0x808: e5c27d6d61ccb692}}
    run: hl.sd.upo u#1, [t#1, u#3], ->a3
  - name: SrcL is t#2
    given: {a0: 0x6f25bd7876977df2, a1: 0x808, a2: -15, t: [24], memory: {0x808: e5c27d6d61ccb692}}
    run: hl.sd.upo a0, [t#2, a2], ->a3
  - name: SrcL is t#3
    given: {a0: 0x6f25bd7876977df2, a1: 0x808, a2: -15, t: [24, 25], memory: {0x808: e5c27d6d61ccb692}}
    run: hl.sd.upo a0, [t#3, a2], ->a3
  - name: SrcL is t#4
    given: {a0: 0x6f25bd7876977df2, a1: 0x808, a2: -15, t: [24, 25, 26], memory: {0x808: e5c27d6d61ccb692}}
    run: hl.sd.upo a0, [t#4, a2], ->a3
  - name: SrcL is u#1
    given: {a0: 0x6f25bd7876977df2, a1: 0x808, a2: -15, t: [24, 25, 26, 27], memory: {0x808: e5c27d6d61ccb692}}
    run: hl.sd.upo t#1, [u#1, t#3], ->a3
  - name: SrcL is u#2
    given: {a0: 0x6f25bd7876977df2, a1: 0x808, a2: -15, u: [28], memory: {0x808: e5c27d6d61ccb692}}
    run: hl.sd.upo a0, [u#2, a2], ->a3
  - name: SrcL is u#3
    given: {a0: 0x6f25bd7876977df2, a1: 0x808, a2: -15, u: [28, 29], memory: {0x808: e5c27d6d61ccb692}}
    run: hl.sd.upo a0, [u#3, a2], ->a3
  - name: SrcL is u#4
    given: {a0: 0x6f25bd7876977df2, a1: 0x808, a2: -15, u: [28, 29, 30], memory: {0x808: e5c27d6d61ccb692}}
    run: hl.sd.upo a0, [u#4, a2], ->a3
  - name: SrcR is t#1
    given: {a0: 0xe312252dac7acf0, a1: 0x8d0, a2: -12, u: [28, 29, 30, 31], memory: {0x8d0: 217c822f7f373225}}
    run: hl.sd.upo u#1, [u#2, t#1], ->a3
  - name: SrcR is t#2
    given: {a0: 0xe312252dac7acf0, a1: 0x8d0, a2: -12, t: [24], memory: {0x8d0: 217c822f7f373225}}
    run: hl.sd.upo a0, [a1, t#2], ->a3
  - name: SrcR is t#3
    given: {a0: 0xe312252dac7acf0, a1: 0x8d0, a2: -12, t: [24, 25], memory: {0x8d0: 217c822f7f373225}}
    run: hl.sd.upo a0, [a1, t#3], ->a3
  - name: SrcR is t#4
    given: {a0: 0xe312252dac7acf0, a1: 0x8d0, a2: -12, t: [24, 25, 26], memory: {0x8d0: 217c822f7f373225}}
    run: hl.sd.upo a0, [a1, t#4], ->a3
  - name: SrcR is u#1
    given: {a0: 0xe312252dac7acf0, a1: 0x8d0, a2: -12, t: [24, 25, 26, 27], memory: {0x8d0: 217c822f7f373225}}
    run: hl.sd.upo t#1, [t#2, u#1], ->a3
  - name: SrcR is u#2
    given: {a0: 0xe312252dac7acf0, a1: 0x8d0, a2: -12, u: [28], memory: {0x8d0: 217c822f7f373225}}
    run: hl.sd.upo a0, [a1, u#2], ->a3
  - name: SrcR is u#3
    given: {a0: 0xe312252dac7acf0, a1: 0x8d0, a2: -12, u: [28, 29], memory: {0x8d0: 217c822f7f373225}}
    run: hl.sd.upo a0, [a1, u#3], ->a3
  - name: SrcR is u#4
    given: {a0: 0xe312252dac7acf0, a1: 0x8d0, a2: -12, u: [28, 29, 30], memory: {0x8d0: 217c822f7f373225}}
    run: hl.sd.upo a0, [a1, u#4], ->a3
