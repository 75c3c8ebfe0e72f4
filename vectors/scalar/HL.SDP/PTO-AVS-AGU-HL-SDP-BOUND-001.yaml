id: PTO-AVS-AGU-HL-SDP-BOUND-001
summary: "HL.SDP: offsets, crossings, last places"
instruction: HL.SDP
origin: avs fill, with the model's results
given: {a3: -1}
run: hl.sdp a0, a1, [a2, a3<<3]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0xfea906ffa79f020f, a0: 0x97f976e1480c92ad, a1: 0xda995f03242f6978, a2: 0x44acd41f9b7a1400, a3: 0xd3fa27a3a62ae7b7, a4: 0x6904e5da8533d1dc, a5: 0x2e0f8c7588601a40, a6: 0x9a3e0e714ef3fda5, a7: 0x7460e6b2714e2da9, ra: 0xd7fada31e671304a, s0: 0x24c3021c8, s1: 0x447d3d63b679fc51, s2: 0x7eed0ad1b0b40a2e, s3: 0xa68c143ca66da065, s4: 0xfffffffce7232bf8, s5: 0xd2ca2085631b9b82, s6: 0xa857012867ce6685, s7: 0xef4bf228add25828, s8: 0xfffffffa34affc18, x0: 0x290c972fb96a014d, memory: {0x450: c99ff7bba2655dee 87ba810e2e1ea4b6, 0x680: b933d98b60947e26 87b6e830a08e2b23, 0x768: 194d019ce8eb62b4 47852ed06cccea9b, 0x808: d11d595ab0dd6e1a 8b39284c2792c395, 0x978: f9f3b3f645ec4827 fb3aeb3b5a62ff40}}
    run: hl.sdp sp, a0, [a1, a2<<3]; hl.sdp a3, a4, [a5, a6<<3]; hl.sdp a7, ra, [s0, s1.sw<<3]; hl.sdp s2, s3, [s4, s5.sw<<3]; hl.sdp s6, s7, [s8, x0.uw<<3]
    expect: {memory: {0x450: a92d4e71b2e66074 4a3071e631dafad7, 0x680: 8566ce67280157a8 2858d2ad28f24bef, 0x768: b7e72aa6a327fad3 dcd13385dae50469, 0x808: 2e0ab4b0d10aed7e 65a06da63c148ca6, 0x978: 0f029fa7ff06a9fe ad920c48e176f997}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xe28b39a9f4e418d6, a0: 0x78eb8e69d96257e4, a1: 0xfffffffcfec96730, a2: 0xf7bfd7f76026d3f8, a3: 0x7479c0044825d47b, a4: 0x44083af9b2d73be8, a5: 0x495b1bacb9502520, a6: 0x92b6375972a03c1, a7: 0xc4223eab558be160, ra: 0xf806b685b9578a90, s0: 0x48028e1adc6d8bf0, s1: 0x890051c35b8db0a6, memory: {0x6c0: 4937f0bb0658d79d 0f3cd43e37dc1d4c, 0x6f0: f57401a28a101cf1 c14090764a812734, 0x718: cb4ff167f23ee17b 39c6f3e7a3fa83}}
    run: hl.sdp sp, a0, [a1, a2.uw<<3]; hl.sdp a3, a4, [a5, a6.neg<<3]; hl.sdp a7, ra, [s0, s1.neg<<3]
    expect: {memory: {0x6c0: 60e18b55ab3e22c4 908a57b985b606f8, 0x6f0: d618e4f4a9398be2 e45762d9698eeb78, 0x718: 7bd4254804c07974 e83bd7b2f93a0844}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x28966ea076d9a19d, a1: 0x7b4dbfe3df17a877, a2: 0x538, a3: 1, memory: {0x540: 69bbe562ee660a78 f5d0e06611a6a0bc}}
    expect: {memory: {0x540: 9da1d976a06e9628 77a817dfe3bf4d7b}}
  - name: down across a line
    given: {a0: 0xd079f0cf06c45760, a1: 0xeb128fdcbdf6f78b, a2: 0xa80, memory: {0xa78: 510dd820ce44d3e4 df67f8f94ca12e9d}}
    expect: {memory: {0xa78: 6057c406cff079d0 8bf7f6bddc8f12eb}}
  - name: up across a page
    given: {a0: 0xcb51d07d5d14843, a1: 0xb07136fa359bee11, a2: 0x4ff8, a3: 1, memory_size: 32768, memory: {0x5000: c36beae5b5185334 676bb77ae9c4910d}}
    expect: {memory: {0x5000: 4348d1d5071db50c 11ee9b35fa3671b0}}
  - name: down across a page
    given: {a0: 0x6c9e4a56312f877b, a1: 0x17ac7775c4c0fb29, a2: 0xf000, memory_size: 65536, memory: {0xeff8: 8bff9a73399a5f54 c1f9ec361ef31697}}
    expect: {memory: {0xeff8: 7b872f31564a9e6c 29fbc0c47577ac17}}
  - name: up past the top
    given: {a0: 0x9ba751ecb443c8c8, a1: 0x201a3df00311f7b2, a2: -8, a3: 2, memory: {0x8: f7728bb0c3c84fdc 713aea1a8c79c52b}}
    expect: {memory: {0x8: c8c843b4ec51a79b b2f71103f03d1a20}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xbef7cdb1b48532c8, a1: 0x3e6b8a104b85fb55, a2: 0xff8, ring: 1, memory: {0xff0: 439dc9e498649be8 c15dd068d650d65f}}
    expect: {memory: {0xff0: c83285b4b1cdf7be 55fb854b108a6b3e}}
  - name: the end of an application's memory
    given: {a0: 0x7ea7ea7b7a9bc56, a1: 0x9998ac495803296e, a2: 0xc40, a3: -10, ring: 2, memory: {0xbf0: 419be38bee703ba3 03d7180b4dc36777}}
    expect: {memory: {0xbf0: 56bca9b7a77eea07 6e29035849ac9899}}
