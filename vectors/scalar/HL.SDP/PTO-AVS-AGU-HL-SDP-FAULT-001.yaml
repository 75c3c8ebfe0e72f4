id: PTO-AVS-AGU-HL-SDP-FAULT-001
summary: "HL.SDP: faults, reissue, missing entries"
instruction: HL.SDP
origin: avs fill, with the model's results
given: {a0: 0x43ad9e924bce5967, a1: 0x9009f8b56cc44885, a2: 0x960}
run: hl.sdp a0, a1, [a2, a3<<3]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x86c96bba2f3df9e4, a1: 0x4357fe02aa61979f, a2: 0x981, a3: -9, memory: {0x939: cb0a42e48e38710a 0dff36a4c00b83d5}}
    expect: {fault: DataAlignment, address: 0x939}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x20f440901cef72a1, a1: 0xa61dbf240f36aefa, a2: 0x8ea, a3: 10, memory: {0x93a: 75016fa33731217c f3709f82c451b8d2}}
    expect: {fault: DataAlignment, address: 0x93a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xe6912723dc9f47c7, a1: 0x7f4c9d804f28989f, a2: 0x964, a3: -5, memory: {0x93c: 1ba571f0cde05209 b3566b8dec5b95fc}}
    expect: {fault: DataAlignment, address: 0x93c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xc2514aaa3664f464, a1: 0xe24a8bbcd2e07843, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x7878dd8801763d44, a1: 0x8dc7ddbe05fec493, a2: 0xf98, a3: 12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xff8: bb392d364633014c}}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x729db37add2e978d, a1: 0x5caeb4a7167eaa59, a2: 0xc08, a3: -2, ring: 2, memory: {0xbf8: dbc623c29ef43fce 89c9ae5699456b0a}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xa45d699541223eff, a1: 0xc91434898dafaf52, a2: 0x100000950, a3: -3}
    expect: {fault: DataPage, address: 0x100000938}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x3f6af1f446c8815f, a1: 0x3abc2f5470e75c38, a2: 0x80000000000008c8, a3: 14}
    expect: {fault: DataPage, address: 0x8000000000000938}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xc50b3fa40f338cb1, a1: 0x6443b45e7216ea80, a2: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x7a78c58850719d4f, a1: 0x604a5088ba6a0180, a2: 0x200000908, a3: 6}
    expect: {fault: DataPage, address: 0x200000938}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x938, a0: 0x1556e9f8cd6a86f0, a1: 0xc29a8b00758498a9, a2: 0x1038, a3: -8, a4: 0x200, handled_traps: 1, memory: {0x8f8: b5b7e3750c3a6da0 37c685856e1587e0}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sdp a0, a1, [a2, a3<<3]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.sdp a0, a1, [a2, a3<<3]
    expect: {tpc: 0x106, a2: 0x938, memory: {0x8f8: f0866acdf8e95615 a9988475008b9ac2}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a3: 11}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x9b8: f7d1780f89a68112 7d6fe3607d91c27c}}
    run: hl.sdp t#1, u#2, [u#3, u#4<<3]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x9b8: f7d1780f89a68112 7d6fe3607d91c27c}}
    run: hl.sdp t#2, a1, [a2, a3<<3]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x9b8: f7d1780f89a68112 7d6fe3607d91c27c}}
    run: hl.sdp t#3, a1, [a2, a3<<3]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x9b8: f7d1780f89a68112 7d6fe3607d91c27c}}
    run: hl.sdp t#4, a1, [a2, a3<<3]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x9b8: f7d1780f89a68112 7d6fe3607d91c27c}}
    run: hl.sdp u#1, t#2, [t#3, t#4<<3]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x9b8: f7d1780f89a68112 7d6fe3607d91c27c}}
    run: hl.sdp u#2, a1, [a2, a3<<3]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x9b8: f7d1780f89a68112 7d6fe3607d91c27c}}
    run: hl.sdp u#3, a1, [a2, a3<<3]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x9b8: f7d1780f89a68112 7d6fe3607d91c27c}}
    run: hl.sdp u#4, a1, [a2, a3<<3]
  - name: SrcD1 is t#1
    given: {a0: 0xfc4f4eba27ba444b, a1: 0xe09da83fa751afd3, a2: 0xa50, a3: -11, u: [28, 29, 30, 31], memory: {0x9f8: 25a3edbfea7884bc ad9f806408ccc607}}
    run: hl.sdp u#1, t#1, [u#3, u#4<<3]
  - name: SrcD1 is t#2
    given: {a0: 0xfc4f4eba27ba444b, a1: 0xe09da83fa751afd3, a2: 0xa50, a3: -11, t: [24], memory: {0x9f8: 25a3edbfea7884bc ad9f806408ccc607}}
    run: hl.sdp a0, t#2, [a2, a3<<3]
  - name: SrcD1 is t#3
    given: {a0: 0xfc4f4eba27ba444b, a1: 0xe09da83fa751afd3, a2: 0xa50, a3: -11, t: [24, 25], memory: {0x9f8: 25a3edbfea7884bc ad9f806408ccc607}}
    run: hl.sdp a0, t#3, [a2, a3<<3]
  - name: SrcD1 is t#4
    given: {a0: 0xfc4f4eba27ba444b, a1: 0xe09da83fa751afd3, a2: 0xa50, a3: -11, t: [24, 25, 26], memory: {0x9f8: 25a3edbfea7884bc ad9f806408ccc607}}
    run: hl.sdp a0, t#4, [a2, a3<<3]
  - name: SrcD1 is u#1
    given: {a0: 0xfc4f4eba27ba444b, a1: 0xe09da83fa751afd3, a2: 0xa50, a3: -11, t: [24, 25, 26, 27], memory: {0x9f8: 25a3edbfea7884bc ad9f806408ccc607}}
    run: hl.sdp t#1, u#1, [t#3, t#4<<3]
  - name: SrcD1 is u#2
    given: {a0: 0xfc4f4eba27ba444b, a1: 0xe09da83fa751afd3, a2: 0xa50, a3: -11, u: [28], memory: {0x9f8: 25a3edbfea7884bc ad9f806408ccc607}}
    run: hl.sdp a0, u#2, [a2, a3<<3]
  - name: SrcD1 is u#3
    given: {a0: 0xfc4f4eba27ba444b, a1: 0xe09da83fa751afd3, a2: 0xa50, a3: -11, u: [28, 29], memory: {0x9f8: 25a3edbfea7884bc ad9f806408ccc607}}
    run: hl.sdp a0, u#3, [a2, a3<<3]
  - name: SrcD1 is u#4
    given: {a0: 0xfc4f4eba27ba444b, a1: 0xe09da83fa751afd3, a2: 0xa50, a3: -11, u: [28, 29, 30], memory: {0x9f8: 25a3edbfea7884bc ad9f806408ccc607}}
    run: hl.sdp a0, u#4, [a2, a3<<3]
  - name: SrcL is t#1
    given: {a0: 0xe7c9124ba63aa9b8, a1: 0x963265e6b99f476f, a2: 0x8e0, a3: 2, u: [28, 29, 30, 31], memory: {0x8f0: d97e427b409935a8 a7cca93b58670679}}
    run: hl.sdp u#1, u#2, [t#1, u#4<<3]
  - name: SrcL is t#2
    given: {a0: 0xe7c9124ba63aa9b8, a1: 0x963265e6b99f476f, a2: 0x8e0, a3: 2, t: [24], memory: {0x8f0: d97e427b409935a8 a7cca93b58670679}}
    run: hl.sdp a0, a1, [t#2, a3<<3]
  - name: SrcL is t#3
    given: {a0: 0xe7c9124ba63aa9b8, a1: 0x963265e6b99f476f, a2: 0x8e0, a3: 2, t: [24, 25], memory: {0x8f0: d97e427b409935a8 a7cca93b58670679}}
    run: hl.sdp a0, a1, [t#3, a3<<3]
  - name: SrcL is t#4
    given: {a0: 0xe7c9124ba63aa9b8, a1: 0x963265e6b99f476f, a2: 0x8e0, a3: 2, t: [24, 25, 26], memory: {0x8f0: d97e427b409935a8 a7cca93b58670679}}
    run: hl.sdp a0, a1, [t#4, a3<<3]
  - name: SrcL is u#1
    given: {a0: 0xe7c9124ba63aa9b8, a1: 0x963265e6b99f476f, a2: 0x8e0, a3: 2, t: [24, 25, 26, 27], memory: {0x8f0: d97e427b409935a8 a7cca93b58670679}}
    run: hl.sdp t#1, t#2, [u#1, t#4<<3]
  - name: SrcL is u#2
    given: {a0: 0xe7c9124ba63aa9b8, a1: 0x963265e6b99f476f, a2: 0x8e0, a3: 2, u: [28], memory: {0x8f0: d97e427b409935a8 a7cca93b58670679}}
    run: hl.sdp a0, a1, [u#2, a3<<3]
  - name: SrcL is u#3
    given: {a0: 0xe7c9124ba63aa9b8, a1: 0x963265e6b99f476f, a2: 0x8e0, a3: 2, u: [28, 29], memory: {0x8f0: d97e427b409935a8 a7cca93b58670679}}
    run: hl.sdp a0, a1, [u#3, a3<<3]
  - name: SrcL is u#4
    given: {a0: 0xe7c9124ba63aa9b8, a1: 0x963265e6b99f476f, a2: 0x8e0, a3: 2, u: [28, 29, 30], memory: {0x8f0: d97e427b409935a8 a7cca93b58670679}}
    run: hl.sdp a0, a1, [u#4, a3<<3]
  - name: SrcR is t#1
    given: {a0: 0xf3a235305bd66ed, a1: 0xf636dc26478ff4a5, a3: -13, u: [28, 29, 30, 31], memory: {0x8f8: c951b6e81f71ff5c 594e450096d37565}}
    run: hl.sdp u#1, u#2, [u#3, t#1<<3]
  - name: SrcR is t#2
    given: {a0: 0xf3a235305bd66ed, a1: 0xf636dc26478ff4a5, a3: -13, t: [24], memory: {0x8f8: c951b6e81f71ff5c 594e450096d37565}}
    run: hl.sdp a0, a1, [a2, t#2<<3]
  - name: SrcR is t#3
    given: {a0: 0xf3a235305bd66ed, a1: 0xf636dc26478ff4a5, a3: -13, t: [24, 25], memory: {0x8f8: c951b6e81f71ff5c 594e450096d37565}}
    run: hl.sdp a0, a1, [a2, t#3<<3]
  - name: SrcR is t#4
    given: {a0: 0xf3a235305bd66ed, a1: 0xf636dc26478ff4a5, a3: -13, t: [24, 25, 26], memory: {0x8f8: c951b6e81f71ff5c 594e450096d37565}}
    run: hl.sdp a0, a1, [a2, t#4<<3]
  - name: SrcR is u#1
    given: {a0: 0xf3a235305bd66ed, a1: 0xf636dc26478ff4a5, a3: -13, t: [24, 25, 26, 27], memory: {0x8f8: c951b6e81f71ff5c 594e450096d37565}}
    run: hl.sdp t#1, t#2, [t#3, u#1<<3]
  - name: SrcR is u#2
    given: {a0: 0xf3a235305bd66ed, a1: 0xf636dc26478ff4a5, a3: -13, u: [28], memory: {0x8f8: c951b6e81f71ff5c 594e450096d37565}}
    run: hl.sdp a0, a1, [a2, u#2<<3]
  - name: SrcR is u#3
    given: {a0: 0xf3a235305bd66ed, a1: 0xf636dc26478ff4a5, a3: -13, u: [28, 29], memory: {0x8f8: c951b6e81f71ff5c 594e450096d37565}}
    run: hl.sdp a0, a1, [a2, u#3<<3]
  - name: SrcR is u#4
    given: {a0: 0xf3a235305bd66ed, a1: 0xf636dc26478ff4a5, a3: -13, u: [28, 29, 30], memory: {0x8f8: c951b6e81f71ff5c 594e450096d37565}}
    run: hl.sdp a0, a1, [a2, u#4<<3]
