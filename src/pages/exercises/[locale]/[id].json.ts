import type { APIRoute, GetStaticPaths } from 'astro';
import { materialOf } from '../../../components/exercise/material.ts';
import { readExercises } from '../../../components/exercise/read.ts';
import type { Exercise } from '../../../components/exercise/schema.ts';
import { localeOf, LOCALES } from '../../../i18n/strings.ts';

export const getStaticPaths: GetStaticPaths = () =>
  readExercises().flatMap((exercise) =>
    LOCALES.map((locale) => ({ params: { locale, id: exercise.id }, props: { exercise } })),
  );

export const GET: APIRoute<{ exercise: Exercise }> = async ({ params, props }) =>
  Response.json(await materialOf(props.exercise, localeOf(params.locale)));
