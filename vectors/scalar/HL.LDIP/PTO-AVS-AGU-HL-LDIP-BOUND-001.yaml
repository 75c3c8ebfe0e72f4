id: PTO-AVS-AGU-HL-LDIP-BOUND-001
summary: "HL.LDIP: offsets, crossings, last places"
instruction: HL.LDIP
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldip [a0, -1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x550, a2: 0x798, a5: 0x600, ra: 0xfffffffffff80598, s2: 0x80530, memory: {0x530: 5d769dade06d178c 53106373c2577284, 0x550: 73a2b26cb4dfd12b f9c75745f9d10f53, 0x590: b5e4236a4023c2a0 95e3f444adce4c2f, 0x5f8: 7189b6e8383c8fb2 370b4e5d4a757b59, 0x7a0: 3d5e9520e15a8ed9 1346b31dca325549}}
    run: hl.ldip [sp, 0], ->a0, a1; hl.ldip [a2, 1], ->a3, a4; hl.ldip [a5, -1], ->a6, a7; hl.ldip [ra, 0xffff], ->s0, s1; hl.ldip [s2, -0x10000], ->s3, s4
    expect: {a0: 0x2bd1dfb46cb2a273, a1: 0x530fd1f94557c7f9, a3: 0xd98e5ae120955e3d, a4: 0x495532ca1db34613, a6: 0xb28f3c38e8b68971, a7: 0x597b754a5d4e0b37, s0: 0xa0c223406a23e4b5, s1: 0x2f4ccead44f4e395, s3: 0x8c176de0ad9d765d, s4: 0x847257c273631053}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 79a83f36d92e4d8e ff4074ec13b1eebc}}
    run: hl.ldip [a0, 1], ->a1, a2
    expect: {a1: 0x8e4d2ed9363fa879, a2: 0xbceeb113ec7440ff}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: bdd9b165d6431bed c11879050f7750e4}}
    expect: {a1: 0xed1b43d665b1d9bd, a2: 0xe450770f057918c1}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: e1e4c4fedb2e2e10 fdccdd10ad540e17}}
    run: hl.ldip [a0, 1], ->a1, a2
    expect: {a1: 0x102e2edbfec4e4e1, a2: 0x170e54ad10ddccfd}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: 47fd6f5b5e04f35a 8bd63327fa7360bf}}
    expect: {a1: 0x5af3045e5b6ffd47, a2: 0xbf6073fa2733d68b}
  - name: up past the top
    given: {a0: -8, memory: {0x8: 138cd46979d364c0 5f6339f843b95c97}}
    run: hl.ldip [a0, 2], ->a1, a2
    expect: {a1: 0xc064d37969d48c13, a2: 0x975cb943f839635f}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1018, memory: {0xff0: 973bb1eac8e4cb22 b3a48922dc626c19}}
    run: hl.ldip [a0, -5], ->a1, a2
    expect: {a1: 0x22cbe4c8eab13b97, a2: 0x196c62dc2289a4b3}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 6, memory: {0xbf0: cbbd1f4a3cc52e2f 6b1ae88a9dcd2805}}
    expect: {a1: 0x2f2ec53c4a1fbdcb, a2: 0x528cd9d8ae81a6b}
