id: PTO-AVS-SCALAR-TESTSCALARAGUDISPATCHEFFECTS-EXECUTION-001
summary: "PROGRAM: LW elements, SD offsets, LD faults"
instruction: PROGRAM
origin: avs fill, with the model's results
run: lw [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: LW, the smallest
    given: {a0: 0x58b, a1: 9, memory: {0x592: 61f60000008023a4}}
    expect: {a2: 0xffffffff80000000}
  - name: LW, mixed bytes
    given: {a0: 0xa3a, a1: 10, memory: {0xa42: b1820f47a6e6922e}}
    expect: {a2: 0xffffffffe6a6470f}
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: SD, offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0x3278ea618ed19a42, a0: 0x5cc1a0a263773118, a1: 0x1467cbebb3911a7b, a2: 0x7c7e4a6d74d9ec2d, a3: 0xe3485ea4aaf88570, a4: 0xa396f42b6aa0efdd, a5: 0xa4648be15cb0432f, a6: 0x2c8072038, a7: 0x20b2d98ba6ff1c85, ra: 0x7e2a31ff376047c6, s0: 0xfffffffd212697e8, s1: 0x8d20f6135bdb2ddf, s2: 0x1670a1d7a5e0db7e, s3: 0xfffffffae882acb0, s4: 0x29868927a2efabb6, s5: 0xa08aabe81913016, s6: 0xfffffffdc02f3188, s7: 0xcbb40d7b47fa1a74, s8: 0x5c1c4a1721420ec7, x0: 0xc12c977d54c158c8, x1: 0x382592efaa982a1e, memory: {0x458: b76b726f7f09371f e7b947c00b7cea7a, 0x4f0: 0fac4e5786d44d69, 0x528: 4b6203cc3ef3dfb8, 0x6e0: ab6559e20ca70dd2, 0x7d8: 61175638b06d9641, 0xa60: 6501e9a671699bf9}}
    run: sd sp, [a0, a1<<3]; sd a2, [a3, a4<<3]; sd a5, [a6, a7.sw<<3]; sd ra, [s0, s1.sw<<3]; sd s2, [s3, s4.uw<<3]; sd s5, [s6, s7.uw<<3]; sd s8, [x0, x1.neg<<3]
    expect: {memory: {0x458: 2decd9746d4a7e7c 2f43b05ce18b64a4, 0x4f0: 429ad18e61ea7832, 0x528: 16309181beaa080a, 0x6e0: c6476037ff312a7e, 0x7d8: c70e4221174a1c5c, 0xa60: 7edbe0a5d7a17016}}
  - name: SD, offsets, .neg, a positive word
    given: {sp: 0x837da11720959d8f, a0: 0x16f8e56abbae0218, a1: 0xa2df1cad5775bf56, memory: {0x768: 1d9f5e93f2541c8e}}
    run: sd sp, [a0, a1.neg<<3]
    expect: {memory: {0x768: 8f9d952017a17d83}}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  given: {a2: -91}
  cases:
  - name: LD, off by 1
    breaks: access-aligned
    given: {a0: 0xaef, a1: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xae9: fbd58fa567f4087a}}
    run: ld [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0xae9}
  - name: LD, past an application's memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xbf9, a1: 7, ring: 10, memory: {0xc00: b7a8d1c1cb0a1cea}}
    run: ld [a0, a1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
