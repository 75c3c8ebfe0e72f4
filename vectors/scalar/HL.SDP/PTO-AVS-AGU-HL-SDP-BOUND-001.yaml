id: PTO-AVS-AGU-HL-SDP-BOUND-001
summary: HL.SDP at the limits of its offset and of memory
instruction: HL.SDP
origin: avs fill, with the model's results
run: hl.sdp a0, a1, [a2, a3<<3]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xe2cdffaf79c058cc, a1: 0x2cab41e64021c368, a2: 0xdb89152cb1416530, a3: 0x448edd5a69d7d49b, memory: {0xa08: 25c6387274e0bad1 5b688fb122001ec5}}
    expect: {memory: {0xa08: cc58c079afffcde2 68c32140e641ab2c}}
  - name: its complement
    given: {a0: 0x72bb6ec680af7b70, a1: 0x1ea2ff2965f3e705, a2: 0x2476ead34ebeaab8, a3: 0xbb7122a596282b64, memory: {0x5d8: edb506ed4d302e6d c7403938e720d4e1}}
    expect: {memory: {0x5d8: 707baf80c66ebb72 05e7f36529ffa21e}}
  - name: ".sw of a negative word"
    given: {a0: 0xfd2e1b67da3dcc82, a1: 0x4b897a6b5d0004d6, a2: 0x221a27970, a3: 0x6f238395bbcbb1d3, memory: {0x808: d7921011e2798745 93f15198a1c95847}}
    run: hl.sdp a0, a1, [a2, a3.sw<<3]
    expect: {memory: {0x808: 82cc3dda671b2efd d604005d6b7a894b}}
  - name: ".uw of a negative word"
    given: {a0: 0x89104cfd469b5ee3, a1: 0xff9ce31b61624054, a2: 0xfffffffa71164578, a3: 0x2d211801b1dd3815, memory: {0x620: 3dc34a7ce97e0cd2 1f5cb6565bfdcb48}}
    run: hl.sdp a0, a1, [a2, a3.uw<<3]
    expect: {memory: {0x620: e35e9b46fd4c1089 544062611be39cff}}
  - name: ".neg of a negative word"
    given: {a0: 0xfd4c170aeb29c175, a1: 0xc10887ce007f9f98, a2: 0x45757d0d4dfd9a50, a3: 0x48aeafa1a9bfb282, memory: {0x640: adfeb54df53f97a9 cfb0af4e85ae8932}}
    run: hl.sdp a0, a1, [a2, a3.neg<<3]
    expect: {memory: {0x640: 75c129eb0a174cfd 989f7f00ce8708c1}}
  - name: ".sw of a positive word"
    given: {a0: 0x4ed920eda2df2459, a1: 0xd9c7b2b5382fe7d, a2: 0xfffffffc6a770678, a3: 0xd69e916772b11ffb, memory: {0x650: c1995fb713f15a50 add0282cebe66b74}}
    run: hl.sdp a0, a1, [a2, a3.sw<<3]
    expect: {memory: {0x650: 5924dfa2ed20d94e 7dfe82532b7b9c0d}}
  - name: a page back
    given: {a0: 0x466a3d8f4e85c32c, a1: 0xc5cc3c9e4fa2ff6, a2: 0x1ae8, a3: 0xfffffffffffffe00, memory: {0xae8: a9d33c209fd0f058 0b575cf87bfae7b2}}
    expect: {memory: {0xae8: 2cc3854e8f3d6a46 f62ffae4c9c35c0c}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x32b7abcb47d2a1fb, a1: 0x89c3ef04fb2c516b, a2: 0x1040, a3: -10, memory: {0xff0: cf6bb7425e873374 6de1ef2986d2a01b}}
    expect: {memory: {0xff0: fba1d247cbabb732 6b512cfb04efc389}}
  - name: the end of an application's memory
    given: {a0: 0x57f0c86e88f7c7f4, a1: 0xe8523c1c13c5ca54, a2: 0xc38, a3: -9, ring: 2, memory: {0xbf0: 65b113ed670e7b05 d51cb97486fe23bf}}
    expect: {memory: {0xbf0: f4c7f7886ec8f057 54cac5131c3c52e8}}
