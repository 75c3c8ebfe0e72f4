id: PTO-AVS-AGU-HL-SDI-BOUND-001
summary: "HL.SDI: offsets, crossings, last places"
instruction: HL.SDI
origin: avs fill, with the model's results
run: hl.sdi a0, [a1, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xb444502d30394de6, a0: 0x570, a1: 0x9cd60694ed2a4654, a2: 0x5b8, a3: 0x8489f91a1e3d9887, a4: 0x5e8, a5: 0x19eb0fe217b498ed, a6: 0xffffffffff000ab0, a7: 0x869640c7c25ed3fc, ra: 0x1000440, memory: {0x440: c1c812e018d1b11e, 0x570: 4995a7155651a0bd, 0x5c0: e1b09c0b709b4f18, 0x5e0: 895ecb6c87f1d10b, 0xaa8: a7c6714f6932a958}}
    run: hl.sdi sp, [a0, 0]; hl.sdi a1, [a2, 1]; hl.sdi a3, [a4, -1]; hl.sdi a5, [a6, 0x1fffff]; hl.sdi a7, [ra, -0x200000]
    expect: {memory: {0x440: fcd35ec2c7409686, 0x570: e64d39302d5044b4, 0x5c0: 54462aed9406d69c, 0x5e0: 87983d1e1af98984, 0xaa8: ed98b417e20feb19}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x3aedeb90ad7742b4, a1: 0x538, memory: {0x540: b3a27a78ce1340f4}}
    expect: {memory: {0x540: b44277ad90ebed3a}}
  - name: down across a line
    given: {a0: 0x5ba24a960c0194e7, a1: 0xa80, memory: {0xa78: b52d631125ef5693}}
    run: hl.sdi a0, [a1, -1]
    expect: {memory: {0xa78: e794010c964aa25b}}
  - name: up across a page
    given: {a0: 0x1936a3e636f9a4c7, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: 9b01445c1342b503}}
    expect: {memory: {0x5000: c7a4f936e6a33619}}
  - name: down across a page
    given: {a0: 0x7f439bcc12220cde, a1: 0xf000, memory_size: 65536, memory: {0xeff8: ed328865732eb406}}
    run: hl.sdi a0, [a1, -1]
    expect: {memory: {0xeff8: de0c2212cc9b437f}}
  - name: up past the top
    given: {a0: 0xed81e3ceb670eb8e, a1: -8, memory: {0x8: 65abb07502fda50f}}
    run: hl.sdi a0, [a1, 2]
    expect: {memory: {0x8: 8eeb70b6cee381ed}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x6c8e0abb4f130f67, a1: 0xff0, ring: 1, memory: {0xff8: cd8cc8d461f9204d}}
    expect: {memory: {0xff8: 670f134fbb0a8e6c}}
  - name: the end of an application's memory
    given: {a0: 0x16d088f00b24e4a5, a1: 0xbb8, ring: 2, memory: {0xbf8: 33a1904e69e65b15}}
    run: hl.sdi a0, [a1, 8]
    expect: {memory: {0xbf8: a5e4240bf088d016}}
