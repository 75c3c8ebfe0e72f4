id: PTO-AVS-BLOCK-B-IOS-STREAM-LIMIT-001
summary: "B.IOS: stream limit"
instruction: B.IOS
origin: avs fill, with the model's results
rule: A bundle binds four Shared registers at most, each once
breaks: shared-bound-once
expect: {fault: BundleControl}
cases:
- name: a fifth register
  breaks: ios-within-limit
  run: BSTART.TLOAD U32; B.IOS S18, mask=1111; B.IOS S133, mask=1111; B.IOS S78, mask=1111; B.IOS S99, mask=1111; B.IOS S43, mask=1111
- name: twice in a row
  run: BSTART.TLOAD U32; (B.IOS S18, mask=1111)*2
- name: the first of three again
  run: BSTART.TLOAD U32; B.IOS S18, mask=1111; B.IOS S133, mask=1111; B.IOS S78, mask=1111; B.IOS S18, mask=1111
- name: the second again
  run: BSTART.TLOAD U32; B.IOS S18, mask=1111; B.IOS S133, mask=1111; B.IOS S78, mask=1111; B.IOS S133, mask=1111
- name: a source again as a destination
  run: BSTART.TLOAD U32; B.IOS S1, mask=1111; B.IOS mask=1111, ->S1<128B>
