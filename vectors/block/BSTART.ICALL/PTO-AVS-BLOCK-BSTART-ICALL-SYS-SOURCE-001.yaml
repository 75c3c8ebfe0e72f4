id: PTO-AVS-BLOCK-BSTART-ICALL-SYS-SOURCE-001
summary: "BSTART.ICALL: targetless sources"
instruction: BSTART.ICALL
origin: avs fill, with the model's results
rule: With no standard or floating bundle open, an indirect start faults
breaks: bundle-has-target
given: {ra: 1}
expect: {fault: BundleControl}
cases:
- name: from no bundle
  breaks: instruction-in-bundle
  run: BSTART.ICALL 3, ->ra
- name: from a bundle that has ended
  breaks: instruction-in-bundle
  run: BSTART.STD FALL; BSTOP; BSTART.ICALL 3, ->ra
- name: from a system bundle
  run: BSTART.SYS FALL; BSTART.ICALL 3, ->ra
- name: from a system bundle that asks for a trap
  run: BSTART.SYS FALL; B.CATR trap; BSTART.ICALL 3, ->ra
- name: from a tile bundle
  run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; BSTART.ICALL 3, ->ra
