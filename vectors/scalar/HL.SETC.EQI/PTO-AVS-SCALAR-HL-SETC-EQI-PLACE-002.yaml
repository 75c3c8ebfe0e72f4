id: PTO-AVS-SCALAR-HL-SETC-EQI-PLACE-002
summary: "HL.SETC.EQI: misplaced"
instruction: HL.SETC.EQI
origin: avs fill, with the model's results
rule: A condition is set only in a conditional bundle, and that is checked before the sources are
breaks: instruction-in-bundle
expect: {fault: BundleControl}
cases:
- name: no bundle
  given: {a0: 1}
  run: hl.setc.eqi a0, 1
- name: after its bundle's end
  given: {a0: 1}
  run: BSTART COND, 64; BSTOP; hl.setc.eqi a0, 1
- name: a bundle that falls through
  breaks: bundle-conditional
  given: {a0: 1}
  run: BSTART.STD FALL; hl.setc.eqi a0, 1
- name: a direct bundle
  breaks: bundle-conditional
  given: {a0: 1}
  run: BSTART DIRECT, 64; hl.setc.eqi a0, 1
- name: a system bundle
  breaks: bundle-conditional
  given: {a0: 1}
  run: BSTART.SYS FALL; hl.setc.eqi a0, 1
- name: no bundle and no source
  run: hl.setc.eqi u#1, 0
