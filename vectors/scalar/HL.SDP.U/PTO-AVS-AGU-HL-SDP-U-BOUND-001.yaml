id: PTO-AVS-AGU-HL-SDP-U-BOUND-001
summary: HL.SDP.U at the limits of its offset and of memory
instruction: HL.SDP.U
origin: avs fill, with the model's results
run: hl.sdp.u a0, a1, [a2, a3]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xd035e720bfd264f8, a1: 0x9278b8126e411cbb, a2: 0x6b754db64fae9bfe, a3: 0x948ab249b0516a42, memory: {0x640: 2f2458e5f1ed1da2 c50ff6faadfa2ec9}}
    expect: {memory: {0x640: f864d2bf20e735d0 bb1c416e12b87892}}
  - name: its complement
    given: {a0: 0xb1ff32392c082e73, a1: 0xe57e17a1dd409f88, a2: 0x948ab249b0517173, a3: 0x6b754db64fae95bd, memory: {0x730: b3c95dccb394914e 931bb35fbe151ad4}}
    expect: {memory: {0x730: 732e082c3932ffb1 889f40dda1177ee5}}
  - name: ".sw of a negative word"
    given: {a0: 0xebd8e6c9b9112628, a1: 0xd77cd139be46be7, a2: 0x66be86d7, a3: 0x12bbd79799418119, memory: {0x7f0: 93df29559afc5a48 c31969fa5059b002}}
    run: hl.sdp.u a0, a1, [a2, a3.sw]
    expect: {memory: {0x7f0: 282611b9c9e6d8eb e76be49b13cd770d}}
  - name: ".uw of a negative word"
    given: {a0: 0x6e31eaaf44ff7d4c, a1: 0x26c3f6d10903631c, a2: 0xffffffff61e69669, a3: 0x6e85e9359e196f1f, memory: {0x588: 912d952489c49151 239ef3800a5cedca}}
    run: hl.sdp.u a0, a1, [a2, a3.uw]
    expect: {memory: {0x588: 4c7dff44afea316e 1c630309d1f6c326}}
  - name: ".neg of a negative word"
    given: {a0: 0x4a63ea5de48bf531, a1: 0xce2f53823191a6e4, a2: 0x3e1f536db2b0f875, a3: 0x3e1f536db2b0f345, memory: {0x530: 3d684dc1a488ce91 c566b23512432f07}}
    run: hl.sdp.u a0, a1, [a2, a3.neg]
    expect: {memory: {0x530: 31f58be45dea634a e4a6913182532fce}}
  - name: ".sw of a positive word"
    given: {a0: 0xc707418b5d9a3faa, a1: 0xa5df87ebe3c49d1e, a2: 0xffffffffb9939314, a3: 0xc1ad0297466c7774, memory: {0xa88: 5d041fed4c701242 75a5afb871d01434}}
    run: hl.sdp.u a0, a1, [a2, a3.sw]
    expect: {memory: {0xa88: aa3f9a5d8b4107c7 1e9dc4e3eb87dfa5}}
  - name: a page back
    given: {a0: 0x95e0af5496693db4, a1: 0x373a53b07044a7ba, a2: 0x14e8, a3: 0xfffffffffffff000, memory: {0x4e8: 37633bbe6ed4942e f5692269aad4a194}}
    expect: {memory: {0x4e8: b43d699654afe095 baa74470b0533a37}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x54c7ce0279628d80, a1: 0x1944fffa6025b683, a2: 0xff8, a3: -8, memory: {0xff0: 67bf8ab75fc297e9 51ea2247b12624a1}}
    expect: {memory: {0xff0: 808d627902cec754 83b62560faff4419}}
  - name: the end of an application's memory
    given: {a0: 0xa9732f92ec3b6f04, a1: 0xff1d800ebe0765e7, a2: 0xbe7, a3: 9, ring: 13, memory: {0xbf0: 0960d6a54da4a4c5 39ddba39f724f73a}}
    expect: {memory: {0xbf0: 046f3bec922f73a9 e76507be0e801dff}}
